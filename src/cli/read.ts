import { setFlagsFromString } from 'node:v8';
import { PLATFORM_NAMES, readCrash, toJson } from '../crash/index.ts';
import { onlyArgument, parse, type Command } from './command.ts';
import { UsageError } from './io/errors.ts';
import { fromFile } from './io/input.ts';
import { print, warn } from './io/terminal.ts';
import { jsonLines } from './json-lines.ts';
import { summary } from './summary.ts';

const MOST_WARNINGS = 20;

/** Left alone, V8 keeps some 200 MB more garbage while it reads a large log. */
const SMALL_HEAP = '--semi-space-growth-factor=1 --heap-growing-percent=40';

export const read: Command = {
  summary: 'summarise a WinDbg or Linux crash',
  usage: `Usage: unwound read FILE [--json]

Reads WinDbg output or a Linux kernel log, and prints its stacks and what the
text itself proves. FILE may be "-" for standard input.

  --json   print JSON in place of the summary

A line that looks like a frame and cannot be read is reported on standard error.`,

  async run(args) {
    const { values, positionals } = parse(args, { json: { type: 'boolean' } });
    const file = onlyArgument(positionals, 'file');
    if (file === undefined) throw new UsageError('Give a file, or "-" for standard input.');
    setFlagsFromString(SMALL_HEAP);
    const crash = await fromFile(file, readCrash);
    const { platform, other } = crash;
    const systems = other ? [crash, other] : [crash];
    const output = values.json ? jsonLines(toJson(crash)) : [systems.map(summary).join('\n\n\n')];
    for (const text of output) print(text);

    if (other) {
      const [first, second] = [PLATFORM_NAMES[platform], PLATFORM_NAMES[other.platform]];
      const where = values.json ? 'are under "other"' : 'come second';
      warn(
        `unwound: the text holds both ${first} and ${second} crashes. The ${second} ones ${where}.`,
      );
    }
    const unread = systems.flatMap(({ unreadLines }) => unreadLines);
    for (const { number, text } of unread.slice(0, MOST_WARNINGS)) {
      warn(`unwound: line ${number} may be a frame but was not read: ${text.slice(0, 200)}`);
    }
    const more = unread.length - MOST_WARNINGS;
    if (more > 0) warn(`unwound: and ${more} more. --json lists them all.`);
  },
};
