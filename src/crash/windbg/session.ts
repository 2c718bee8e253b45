/** Which commands a text holds the output of, so that none of them is suggested again. */
import type { Session } from '../base/types.ts';
import type { Piece } from './pieces.ts';
import { readWrongSymbols } from './symbols.ts';
import { commandOf } from './syntax.ts';

/** Lines that show which command printed them, for a text whose prompts were left out. */
const OUTPUTS: [RegExp, string][] = [
  [
    /^(?:Arg1: |Debugging Details:|(?:STACK_TEXT|FAULTING_IP|MODULE_NAME|BUGCHECK_CODE|(?:READ|WRITE)_ADDRESS):)/,
    '!analyze',
  ],
  [/^ExceptionAddress: /, '.exr'],
  [/^NOTE: The trap frame|^ErrCode = /, '.trap'],
];
/** `TRAP_FRAME:  a0001000 -- (.trap 0xffffffffa0001000)`: `!analyze` ran that, and shows the result. */
const RUN_BY_ANALYZE = /^(?:TRAP_FRAME|CONTEXT|STACK_COMMAND):.*?(\.(?:trap|cxr) \w+)/;
/** Rows, registers and instructions, which are most of a text, fail this at once. */
const MAY_TELL = /^(?:[A-Z|]|l?kd|\d+:)/;
const SHOWN_THREAD = /^THREAD ([0-9a-f`]{8,17}) +Cid/i;
const VERB_AND_TARGET = /^([!.]?[a-z]\w*)\+?(?: +[-/]\w+)*(?: +([\w!:+`]+)(?:[ ;]|$))?/i;
const ADDRESS = /^(?:0x)?[0-9a-f`]*([0-9a-f]{8})$/;

/** A command without its options. An address is cut to the 32 bits that all its spellings share. */
export function commandKey(command: string): string {
  const [, verb = '', target = ''] = VERB_AND_TARGET.exec(command.trim().toLowerCase()) ?? [];
  return `${verb} ${ADDRESS.exec(target)?.[1] ?? target}`.trim();
}

export function readSession(pieces: Piece[]): Session {
  const commands = new Set<string>();
  for (const { text } of pieces) {
    if (!MAY_TELL.test(text)) continue;
    const thread = SHOWN_THREAD.exec(text)?.[1];
    const typed =
      commandOf(text) ?? RUN_BY_ANALYZE.exec(text)?.[1] ?? (thread && `!thread ${thread}`);
    for (const command of typed?.split(';') ?? []) commands.add(commandKey(command));
    for (const [output, command] of OUTPUTS) if (output.test(text)) commands.add(command);
  }
  commands.delete('');
  return { commands: [...commands], wrongSymbols: readWrongSymbols(pieces) };
}
