/** What a learner runs: the list, a lab, and a lab in gdb. */
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { print } from '../../src/cli/io/terminal.ts';
import { summary } from '../../src/cli/summary.ts';
import { LABS_FOLDER } from '../../src/components/kit/labs/recording.ts';
import { CrashError, readCrash } from '../../src/crash/index.ts';
import { driverOf, patchedDriverOf, patchOf, ROOT, type Lab } from './catalogue.ts';
import { copyOf } from './copy.ts';
import { debug } from './debugger.ts';
import { TO_DEBUG } from './host.ts';
import { readyKernel } from './kernel.ts';
import { boot } from './machine.ts';
import { buildModule, type Build } from './module.ts';
import type { Options } from './options.ts';
import { EXIT_CODES, sentenceFor, verdictOf, type Verdict } from './verdict.ts';

const SESSION_HOURS = 4;

const GDB_ADVICE = `The guest is stopped there, to look at and not to continue.
Try "bt", "up", "info locals" and "list". "info threads" shows both processors,
and "lab-task" the tasks that are asleep. Type "quit" to leave.`;

function hasCase({ name }: Lab): boolean {
  return existsSync(join(ROOT, 'content/cases', name));
}

export function printList(labs: Lab[]): void {
  const width = Math.max(...labs.map(({ name }) => name.length));
  const rows = (some: Lab[]): string =>
    some.map(({ name, about }) => `  ${name.padEnd(width)}  ${about}`).join('\n');
  print(`Each lab is a small driver of ours with a real bug. None is an original crash.

With the same mistake as the case of that name:
${rows(labs.filter(hasCase))}

Explained by no lesson:
${rows(labs.filter((lab) => !hasCase(lab)))}

Start one with "./run lab NAME". "./run lab --help" has the options.`);
}

/** The terminal's `print` would show a tab as an escape. */
function printBlock(heading: string, text: string): void {
  print(`\n==== ${heading}\n\n${text.replaceAll('\t', '    ').trim()}`);
}

/** A learner's own printk lines are no crash, and get no summary. */
function printLog(log: string): void {
  printBlock('What the kernel printed', log);
  try {
    printBlock("The crash reader's summary", summary(readCrash(log)));
  } catch (error) {
    if (!(error instanceof CrashError)) throw error;
  }
}

function openGdb(build: Build, verdict: Verdict): void {
  // Ctrl-C is gdb's own.
  process.on('SIGINT', () => {});
  writeFileSync(join(build.path, 'advice.txt'), `\n${sentenceFor(verdict)}\n${GDB_ADVICE}\n\n`);
  const commands = [
    String.raw`shell sed '0,/lab started/d; s/\r//' console.log | cat -v`,
    'directory linux',
    'shell cat -v advice.txt',
    'python fault.show_driver()',
  ];
  debug(build, { seconds: SESSION_HOURS * 3600, flags: [], commands }, 'inherit');
}

/** Gives the exit code. */
export async function runLab(lab: Lab, { gdb, solution }: Options): Promise<number> {
  const kernel = await readyKernel(gdb ? [TO_DEBUG] : []);
  const copy = solution ? undefined : copyOf(lab);
  const driver = copy?.driver ?? patchedDriverOf(lab);
  print(`${lab.name}: ${lab.about}.`);
  print(`This is our own small driver${hasCase(lab) ? ', not the original crash' : ''}.`);
  if (copy)
    print(
      `Your copy is ${copy.file}. ${LABS_FOLDER}/${lab.name}/trigger.c uses it.\nTo start again, delete your copy.`,
    );
  else printBlock('Our fix', patchOf(lab));

  print(`\nBuilding ${lab.module}.ko`);
  using build = buildModule(kernel, lab, driver);
  print('Booting');
  const verdict = verdictOf(boot(build));
  if (verdict.outcome === 'fixed' && driver === driverOf(lab)) {
    verdict.outcome = 'missed';
    verdict.detail = 'the driver is unchanged, and yet nothing failed';
  }
  const canDebug = EXIT_CODES[verdict.outcome] === EXIT_CODES.fails;
  if (gdb && canDebug) {
    print('Booting again, under gdb');
    openGdb(build, verdict);
    return EXIT_CODES.fails;
  }
  if (verdict.printed) printLog(verdict.printed);
  print(`\n${sentenceFor(verdict)}`);
  if (gdb) print('So there is no fault for gdb to stop at.');
  else if (canDebug) print('Add --gdb to see each frame’s source line and variables.');
  if (copy && verdict.outcome !== 'fixed') print(`Edit ${copy.file} and run this again.`);
  return EXIT_CODES[verdict.outcome];
}
