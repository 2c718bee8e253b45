/** A module script runs neither in a sandboxed frame nor from a file, so those get classic ones. */
import { rolldown, type Plugin } from 'rolldown';
import { EXPORTED } from './scripts.ts';

const QUERY = '?classic';

/** The script, and the files that it was made from. A file that `isLeftOut` counts as empty. */
export async function classicBundle(
  input: string,
  isLeftOut: (file: string) => boolean = () => false,
): Promise<{ code: string; files: string[] }> {
  await using build = await rolldown({
    input,
    platform: 'browser',
    // Lets code that needs the site leave itself out.
    transform: { define: { 'import.meta.env.CLASSIC': 'true' } },
    plugins: [{ name: 'leave-out', load: (file) => (isLeftOut(file) ? 'export {};' : null) }],
  });
  const { output } = await build.generate({
    format: 'iife',
    name: EXPORTED,
    codeSplitting: false,
    minify: true,
  });
  return { code: output[0].code, files: await build.watchFiles };
}

/** A Vite plugin: `import script from './file.ts?classic'` gives that file's bundle as text. */
export function classicScripts(): Plugin {
  return {
    name: 'classic-scripts',
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const { code, files } = await classicBundle(id.slice(0, -QUERY.length));
      for (const file of files) this.addWatchFile(file);
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
