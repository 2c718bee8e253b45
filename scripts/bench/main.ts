import { existsSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSite, SITE_DIR } from '../site.ts';
import { runTask } from '../task.ts';
import { benchBuild } from './build.ts';
import { benchBytes } from './bytes.ts';
import { benchExplorer } from './explorer.ts';
import { benchLighthouse } from './lighthouse.ts';
import { benchMotion } from './motion.ts';
import { benchReadPage } from './read-page.ts';
import { benchReader } from './reader.ts';
import { benchShift } from './shift.ts';
import { table, type Row } from './table.ts';

/** Each is given an empty folder to work in, and the commit to compare with, if any. */
const PARTS = new Map<string, (scratch: string, against?: string) => Row[] | Promise<Row[]>>([
  ['bytes', benchBytes],
  ['shift', benchShift],
  ['motion', benchMotion],
  ['lighthouse', benchLighthouse],
  ['build', benchBuild],
  ['explorer', benchExplorer],
  ['reader', benchReader],
  ['read-page', benchReadPage],
]);

const USAGE = `Usage: ./run bench [PART...] [--against COMMIT]

Measures the site in dist/ against its budgets, and prints a table. It builds
the site if there is none, and exits with 1 if a budget is missed.
The parts are ${[...PARTS.keys()].join(', ')}.

--against COMMIT  Builds that commit too, and compares its motion with ours.`;

async function bench(args: string[]): Promise<void> {
  const options = { against: { type: 'string' } } as const;
  const { positionals: names, values } = parseArgs({ args, options, allowPositionals: true });
  const unknown = names.find((name) => !PARTS.has(name));
  if (unknown) throw new Error(`There is no part "${unknown}".\n\n${USAGE}`);
  if (!existsSync(SITE_DIR)) buildSite();
  const rows: Row[] = [];
  for (const [name, measure] of PARTS) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.error(`Measuring: ${name}`);
    using scratch = mkdtempDisposableSync(join(tmpdir(), 'unwound-bench-'));
    rows.push(...(await measure(scratch.path, values.against)));
  }
  console.log(table(rows));
  if (!rows.every(({ holds }) => holds)) process.exitCode = 1;
}

await runTask((args) => (args.includes('--help') ? console.log(USAGE) : bench(args)));
