import { print, warn } from '../../src/cli/io/terminal.ts';
import { labNamed, labNames, type Lab } from './catalogue.ts';
import { TO_DEBUG } from './host.ts';
import { readyKernel } from './kernel.ts';
import { printList, runLab } from './learner.ts';
import { readOptions, USAGE } from './options.ts';
import { record, saveRecording } from './record.ts';
import { checksOf } from './verify.ts';

/** 1 would say that the driver still fails. */
const COULD_NOT_RUN = 2;

async function recordAll(labs: Lab[]): Promise<void> {
  const kernel = await readyKernel([TO_DEBUG]);
  for (const lab of labs) {
    const recording = record(kernel, lab);
    saveRecording(lab, recording);
    print(`${lab.name}: recorded ${recording.texts.length} different answers`);
  }
}

async function verifyAll(labs: Lab[], runs: number): Promise<boolean> {
  const kernel = await readyKernel([TO_DEBUG]);
  let failed = 0;
  for (const lab of labs) {
    print(lab.name);
    for (const { claim, faults } of checksOf(kernel, lab, runs)) {
      print(`  ${faults.length > 0 ? 'NO ' : 'yes'}  ${claim}`);
      for (const fault of faults) print(fault.replace(/^/gm, '       '));
      if (faults.length > 0) failed++;
    }
  }
  print(failed > 0 ? `\nChecks that do not hold: ${failed}.` : '\nEvery check holds.');
  return failed === 0;
}

/** Gives the exit code. */
async function main(args: string[]): Promise<number> {
  const options = readOptions(args);
  const labs = (options.name ? [options.name] : labNames()).map(labNamed);
  if (options.help) print(USAGE);
  else if (options.record) await recordAll(labs);
  else if (options.verify) return (await verifyAll(labs, options.runs)) ? 0 : 1;
  else if (options.name) return runLab(labNamed(options.name), options);
  else printList(labs);
  return 0;
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  warn((error as Error).message.replaceAll('\t', '    '));
  process.exitCode = COULD_NOT_RUN;
}
