import type { Crash, Line } from '../base/types.ts';
import { architectureOf } from './architecture.ts';
import { readExplainedArguments } from './arguments.ts';
import { readProcessorState } from './fault.ts';
import { readStacks } from './frames.ts';
import { readIncidents } from './incidents.ts';
import { toPieces } from './pieces.ts';
import { readSession } from './session.ts';
import { readStructs } from './structs.ts';
import { doubtNames } from './symbols.ts';

/** Whatever can be read here holds one of these, so other logs cost only this one search. */
const SIGN =
  /\w!(?:[\w`<?]| \?\?)|kd>|Child(?:EBP|-SP)|Call Site|STACK_TEXT|FAULTING_IP|(?:READ|WRITE|EXECUTE)_ADDRESS:|[Bb]ug ?[Cc]heck|BUGCHECK|BCCode|BlueScreen|\b0x[0-9a-f]{8} (?:\(0x|(?:0x)?[0-9a-f]{8})|(?:STOP|Stop|System Error):? +0x|Arg1:|Arguments:|!analyze| - code |ExceptionCode|EXCEPTION_CODE|\b(?:[er](?:ax|ip)|x0|r0)=[0-9a-f]{8}|\+0x[0-9a-f]{3,} +[\w$]+ *:|[0-9a-f]{8}[ :]+[\w<>.-]+\+0x[0-9a-f]+(?: |$)|^[ `0-9a-f:]{17,130} 0x[0-9a-f`]+$/;

export function readWinDbg(lines: Line[]): Crash | null {
  if (!lines.some(({ text }) => SIGN.test(text))) return null;
  const pieces = toPieces(lines);
  const { stacks, unreadLines, rowLines } = readStacks(pieces);
  const incidents = readIncidents(pieces, stacks, rowLines);
  const stop = incidents.find(({ kind }) => kind === 'bugcheck');
  // People often paste a trap frame or the arguments without the line that announced the crash.
  const states =
    incidents.length > 0 ? incidents : [{ ...readProcessorState(pieces, []), line: 0 }];
  doubtNames(pieces, stacks, states);
  const crash = {
    platform: 'windows' as const,
    bugcheck: stop?.bugcheck ?? null,
    bugcheckName: stop?.bugcheckName ?? null,
    arguments: stop?.arguments ?? readExplainedArguments(pieces),
    registers: states.find(({ registers }) => Object.keys(registers).length)?.registers ?? {},
    fault: states.find(({ fault }) => fault)?.fault ?? null,
    ...(incidents.length === 0 && { session: readSession(pieces) }),
    stacks,
    unreadLines,
    incidents,
    other: null,
    structs: readStructs(pieces),
  };
  const parts = [incidents, stacks, crash.arguments, crash.structs, Object.keys(crash.registers)];
  if (!crash.fault && parts.every((part) => part.length === 0)) return null;
  return { ...crash, architecture: architectureOf(crash, pieces) };
}
