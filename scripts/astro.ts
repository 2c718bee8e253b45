// Astro's command line, for what `unwound` has no command for.
import { becomeAstro } from '../src/cli/astro.ts';
import { PROJECT_ROOT } from './site.ts';

await becomeAstro(PROJECT_ROOT, process.argv.slice(2));
