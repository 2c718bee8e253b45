/** From a file's bytes to its text. */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { CrashError } from './base/error.ts';
import { withoutNuls } from './clean/characters.ts';

export const LARGEST_INPUT = 50_000_000;

const SAMPLE = 4096;
const WINDOWS_ADVICE = 'Open it in WinDbg, run "!analyze -v", and give the text that it prints.';
const LINUX_ADVICE =
  'Give the text of "vmcore-dmesg FILE", or of "log" or "bt" in the crash utility.';
const ARCHIVE_ADVICE = 'Unpack it, and give the log inside.';

/* eslint-disable no-control-regex -- these are the first bytes of binary files */
const BINARIES: [RegExp, string, string][] = [
  [/^PAGEDU(?:MP|64)/, 'a binary Windows crash dump', WINDOWS_ADVICE],
  [/^MDMP[^ \w]/, 'a binary Windows minidump', WINDOWS_ADVICE],
  [/^\x7fELF/, 'a binary ELF file, such as a vmcore', LINUX_ADVICE],
  [/^(?:KDUMP {3}|DISKDUMP|makedumpfile\0)/, 'a binary Linux vmcore', LINUX_ADVICE],
  [/^LPKSHHRH/, 'a binary journal file', 'Give the text of "journalctl -k --file FILE".'],
  [/^(?:\x1f|PK\x03\x04|.7zXZ|\(.\/.\0|BZh\d1AY)/s, 'a compressed file', ARCHIVE_ADVICE],
];
const CONTROL = /[\x01-\x06\x0e-\x1a]/g;
/* eslint-enable no-control-regex */
const END_OF_TEXT_LINE = /[ -~]{12}[\r\n]/g;

export function checkSize(bytes: number): void {
  if (bytes <= LARGEST_INPUT) return;
  throw new CrashError(
    `The input is over ${LARGEST_INPUT / 1e6} MB. If it is a log, cut out the part around the crash. If it is a dump or a vmcore, give the text that a debugger prints for it.`,
  );
}

/** Throws if this start of a text is really that of a binary file. */
export function checkIsText(start: string): void {
  const [, what, advice] = BINARIES.find(([magic]) => magic.test(start)) ?? [];
  if (what) throw new CrashError(`This is ${what}, not text. ${advice}`);
  // A log cut off by a crash may hold a run of NULs, so those alone prove nothing.
  const sample = withoutNuls(start.slice(0, SAMPLE));
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  // Noise on a serial line, or Cyrillic in UTF-16 without a mark, leaves whole lines between.
  if (count(CONTROL) > Math.max(2, sample.length / 50) && count(END_OF_TEXT_LINE) < 3) {
    throw new CrashError(
      'This is a binary file, not text. Give the text that a debugger or "dmesg" prints.',
    );
  }
}

/** Throws a `CrashError` for a file that is binary, even a huge one of which this is the start. */
export function decodeText(bytes: Uint8Array, size = bytes.length): string {
  const text = legacyHookDecode(bytes, 'utf-8');
  checkIsText(text);
  checkSize(size);
  return withoutNuls(text);
}
