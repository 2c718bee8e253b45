// Astro's command line, for what `unwound` has no command for.
import { becomeAstro } from '../src/cli/astro.ts';

await becomeAstro(process.cwd(), process.argv.slice(2));
