import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { UsageError } from './io/errors.ts';

export interface Command {
  /** Its line in the list of commands. */
  summary: string;
  usage: string;
  run(args: string[]): Promise<void>;
}

type Parsed<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>;

/** The argument of a command that takes at most one. `noun` names it in the error. */
export function onlyArgument([first, extra]: string[], noun: string): string | undefined {
  if (extra !== undefined) throw new UsageError(`Give one ${noun}, not also "${extra}".`);
  return first;
}

export function parse<const Options extends ParseArgsOptionsConfig>(
  args: string[],
  options: Options,
): Parsed<Options> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Drops the end of Node's message, which explains "--" and would only confuse.
    throw new UsageError((error as Error).message.replace(/(?<=\.) To specify.*/s, ''));
  }
}
