/** Makes a lab's `recording.json`. */
import { existsSync, globSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  RECORDING_FILE,
  SOURCE_FILES,
  type Recording,
} from '../../src/components/kit/labs/recording.ts';
import { driverOf, ROOT, type Lab } from './catalogue.ts';
import { debug, GDB_SCRIPTS } from './debugger.ts';
import { digestOf } from './digest.ts';
import { GUEST } from './kernel.ts';
import { consoleOf } from './machine.ts';
import { buildModule } from './module.ts';
import { verdictOf } from './verdict.ts';

/** `record.py` refuses a run in which a tick was running at the fault. */
const ATTEMPTS = 5;

type Answered = Omit<Recording, 'digest' | 'kernel' | 'report'>;

/** Of everything that decides what gdb is asked and what it answers. */
export function sourceDigest({ folder }: Lab): string {
  const own = [...SOURCE_FILES, 'lab.json'].map((file) => join(folder, file));
  const kit = [GUEST, GDB_SCRIPTS].flatMap((cwd) =>
    globSync('*', { cwd })
      .sort()
      .map((file) => join(cwd, file)),
  );
  return digestOf([...own, ...kit]);
}

export function recordingOf({ folder }: Lab): Recording | undefined {
  const file = join(folder, RECORDING_FILE);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Recording) : undefined;
}

export function record(kernel: string, lab: Lab): Recording {
  using build = buildModule(kernel, lab, driverOf(lab));
  writeFileSync(join(build.path, 'extra.json'), JSON.stringify(lab.record));
  const commands = ['python import record; record.record()', 'kill'];
  // gdb must not find the kernel's source, which is not ours to publish.
  const flags = ['-batch', '-iex', `set substitute-path ${realpathSync(kernel)} .`];
  const file = join(build.path, 'answers.json');
  for (let attempt = 1; !existsSync(file); attempt++) {
    const { stderr } = debug(build, { seconds: 300, flags, commands }, 'pipe');
    if (attempt === ATTEMPTS && !existsSync(file))
      throw new Error(`gdb did not record ${lab.name}.\n${stderr}`);
  }
  const report = verdictOf(consoleOf(build)).printed;
  if (!report.includes(lab.fails))
    throw new Error(`${lab.name} did not fail with "${lab.fails}". It printed:\n${report}`);
  const answers = readFileSync(file, 'utf8');
  const leaked = [build.path, kernel, ROOT].find((path) => (answers + report).includes(path));
  if (leaked) throw new Error(`An answer for ${lab.name} holds the path ${leaked}. Do not ask it.`);
  return {
    digest: sourceDigest(lab),
    kernel: readFileSync(join(kernel, 'include/config/kernel.release'), 'utf8').trim(),
    report,
    ...(JSON.parse(answers) as Answered),
  };
}

export function saveRecording({ folder }: Lab, recording: Recording): void {
  writeFileSync(join(folder, RECORDING_FILE), `${JSON.stringify(recording)}\n`);
}
