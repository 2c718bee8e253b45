/** Reads and renders off the page's thread. Only a bounded report ever goes back. */
import { CrashError, decodeText, LARGEST_INPUT } from '../../../crash/index.ts';
import { groupsOf, openingOf, type Group } from './groups.ts';
import { pack, unpack } from './packing.ts';
import type { Input, LessonLink, Problem, Reply, WorkerRequest, Service } from './protocol.ts';
import { readingOf, type Reading } from '../../../components/kit/reading/reading.ts';
import { renderReport, summaryOf } from './render.ts';

/** Of a file that is too large, only this many bytes are read, to tell what kind it is. */
const FILE_START = 4096;

let readings: Reading[];
let groups: Group[];
let lessons: LessonLink[];

async function textOf(file: Blob): Promise<string> {
  const wanted = file.size > LARGEST_INPUT ? file.slice(0, FILE_START) : file;
  const bytes = await wanted.arrayBuffer().catch(() => {
    throw new CrashError('It cannot be opened. If it is a folder, choose the log inside it.');
  });
  return decodeText(new Uint8Array(bytes), file.size);
}

function problemOf(error: unknown): string {
  if (error instanceof CrashError) return error.message;
  return `The reader itself failed (${String(error)}). Try a shorter part of the text.`;
}

/** Two folders may each hold a `dmesg.txt`. */
function nameAmong(files: File[], file: File): string {
  const namesakes = files.filter(({ name }) => name === file.name);
  return namesakes.length > 1 ? `${file.name} (${namesakes.indexOf(file) + 1})` : file.name;
}

async function readAll(input: Input): Promise<[Reading[], Problem[]]> {
  if (typeof input === 'string') return [[readingOf(input)], []];
  if (!Array.isArray(input)) return [await unpack(input), []];
  const [read, problems]: [Reading[], Problem[]] = [[], []];
  for (const file of input) {
    const name = nameAmong(input, file);
    try {
      read.push(readingOf(await textOf(file), input.length > 1 ? name : null));
    } catch (error) {
      problems.push({ file: name, why: problemOf(error) });
    }
  }
  return [read, problems];
}

const service: Service = {
  async read(input, links) {
    const [read, problems] = await readAll(input);
    [readings, groups, lessons] = [read, groupsOf(read), links];
    return {
      summary: groups.length > 0 ? summaryOf(readings) : null,
      problems,
      opening: { crash: openingOf(groups), repeat: 0, stack: 0 },
    };
  },
  pack: () => pack(readings),
  choose: (choice) => renderReport(readings, groups, choice, lessons),
};

async function replyTo({ id, method, args }: WorkerRequest): Promise<Reply> {
  try {
    return { id, result: await (service[method] as (...all: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { id, problem: problemOf(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
  void replyTo(data).then((reply) => postMessage(reply));
});
