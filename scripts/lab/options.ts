import { parse } from '../../src/cli/command.ts';

export const USAGE = `Usage: ./run lab [NAME] [options]

Builds a small driver with a real bug, and runs it in a real kernel under QEMU.
Without a name, it lists the labs. With one, it runs your copy in my-labs/NAME/.

  --gdb        stop at the fault, in gdb
  --solution   run our fix, and leave your copy alone

For authors, on one lab or on all:

  --record     record the debugger for the site
  --verify     check that each fails as stated, is clean with its fix, and fits its recording
  --runs N     how many times --verify boots each (once by default)

It exits with 0 if the driver is fixed, 1 if it still fails, 3 if the race was
not reached, and 2 if it could not be run.`;

export interface Options {
  name: string | undefined;
  gdb: boolean;
  solution: boolean;
  record: boolean;
  verify: boolean;
  runs: number;
  help: boolean;
}

export function readOptions(args: string[]): Options {
  const flag = { type: 'boolean', default: false } as const;
  const { values, positionals } = parse(args, {
    gdb: flag,
    solution: flag,
    record: flag,
    verify: flag,
    runs: { type: 'string' },
    help: { ...flag, short: 'h' },
  });
  const { gdb, solution, record, verify, runs = '1', help } = values;
  const [name, extra] = positionals;
  if (extra !== undefined) throw new Error(`Give one lab, not also "${extra}".`);
  if ([gdb || solution, record, verify].filter(Boolean).length > 1)
    throw new Error('--record and --verify each stand alone.');
  if ((gdb || solution) && !name && !help) throw new Error('Name a lab. "./run lab" lists them.');
  if (values.runs !== undefined && !verify) throw new Error('--runs goes with --verify.');
  if (!/^[1-9]\d*$/.test(runs)) throw new Error(`--runs takes a count, not "${runs}".`);
  return { name, gdb, solution, record, verify, runs: Number(runs), help };
}
