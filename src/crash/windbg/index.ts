import { anyOf } from '../base/patterns.ts';
import type { Crash, Line } from '../base/types.ts';
import { architectureOf } from './architecture.ts';
import { readExplainedArguments } from './arguments.ts';
import { readProcessorState } from './fault.ts';
import { readStacks } from './frames.ts';
import { readIncidents } from './incidents.ts';
import { toPieces } from './pieces.ts';
import { nameStacks } from './runners.ts';
import { readSession } from './session.ts';
import { readStructs } from './structs.ts';
import { doubtNames } from './symbols.ts';

const STACK_SIGN = anyOf(
  /\w!(?:[\w`<?]| \?\?)|Child(?:EBP|-SP)|Call Site|STACK_TEXT/, // kettle!Boil
  /[0-9a-f]{8}[ :]+[\w<>.-]+\+0x[0-9a-f]+(?: |$)/, // a0001080 kettle+0x1040
  /^[ `0-9a-f:]{17,130} 0x[0-9a-f`]+$/, // a0001080 00000000 0x1040
);
const STOP_SIGN = anyOf(
  /[Bb]ug ?[Cc]heck|BUGCHECK|BCCode|BlueScreen|Arg1:|Arguments:/, // BugCheck D1, {10, 2, 0, 0}
  /(?:STOP|Stop|System Error):? +0x/, // *** STOP: 0x000000D1
  /\b0x[0-9a-f]{8} (?:\(0x|(?:0x)?[0-9a-f]{8})/, // 0x000000d1 (0x00000010, …
);
const FAULT_SIGN = anyOf(
  /FAULTING_IP|(?:READ|WRITE|EXECUTE)_ADDRESS:| - code |ExceptionCode|EXCEPTION_CODE/,
  /\b(?:[er](?:ax|ip)|x0|r0)=[0-9a-f]{8}/, // eax=00000000
);
const FIELD_SIGN = /\+0x[0-9a-f]{3,} +[\w$]+ *:/; // +0x010 level : 3
/** Every text that `readWinDbg` can read matches this, so other logs cost only one search. */
const SIGN = anyOf(/kd>|!analyze|Resource @/, STACK_SIGN, STOP_SIGN, FAULT_SIGN, FIELD_SIGN);

export function readWinDbg(lines: Line[]): Crash | null {
  if (!lines.some(({ text }) => SIGN.test(text))) return null;
  const pieces = toPieces(lines);
  const { stacks, unreadLines, rowLines } = readStacks(pieces);
  nameStacks(pieces, stacks, rowLines);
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
