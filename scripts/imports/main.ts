// Part of `npm run lint`: fails if any import breaks the order in `rules.ts`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'dependency-cruiser';
import { PROJECT_ROOT } from '../site.ts';
import { filesIn } from '../../src/lesson/glob.ts';
import { cruiseFiles } from './cruise.ts';

const files = filesIn(PROJECT_ROOT, '{src,content,templates,scripts,tests}/**/*.{ts,js,astro,css}');
const result = await cruiseFiles(
  files.map((file) => [file, readFileSync(join(PROJECT_ROOT, file), 'utf8')]),
);
const { output, exitCode } = await format(result, { outputType: 'err-long' });
console.log(output);
process.exitCode = exitCode > 0 ? 1 : 0;
