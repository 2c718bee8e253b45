// The one rule for the Node.js that builds the site: the versions that every dependency accepts.
// It is plain JavaScript because any Node may run it. It fails, and says why, on any other.
const [major, minor] = process.versions.node.split('.').map(Number);

if (!(major > 26 || (major === 26 && minor >= 3) || (major === 24 && minor >= 16))) {
  console.error(
    `Building Unwound needs Node.js 24.16 to 24.x, or 26.3 or later. This is ${process.version}.`,
  );
  process.exitCode = 1;
}
