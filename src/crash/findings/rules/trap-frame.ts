import type { Next } from '../../base/finding.ts';
import { isSystem } from '../../base/machinery.ts';
import { counted, hex, valueOf } from '../../base/numbers.ts';
import type { CallSite, Frame } from '../../base/types.ts';
import {
  firstNew,
  plainOffset,
  plainSymbol,
  showWinDbgSite,
  unloadedFile,
} from '../commands/windbg.ts';
import { applicable, lookUp, type Evidence, type Rule } from '../evidence/index.ts';
import { crashFrames, tellingFrame, trapIn } from '../evidence/windbg-frames.ts';
import { NEAR_NULL } from '../tables/addresses.ts';

/** On x86 the handlers are named by the trap's number. */
const HANDLERS: [RegExp, string][] = [
  [/^Ki(?:PageFault|Trap0E)$/, 'a page fault'],
  [/^Ki(?:GeneralProtectionFault|Trap0D)$/, 'a general protection fault'],
  [/^Ki(?:DivideErrorFault|Trap00)$/, 'a divide error'],
  [/^Ki(?:InvalidOpcodeFault|Trap06)$/, 'an invalid instruction fault'],
];

/** Says where a Windows stack leaves the code that trapped and reported the crash. */
export const trapFrame: Rule = (evidence) => {
  const { platform, incident, fault, access } = evidence;
  if (platform !== 'windows') return null;
  const frames = crashFrames(evidence);
  const frame = tellingFrame(evidence);
  const first = frame && aboutFirst(frame, frames);
  const next = frame && showWinDbgSite(evidence, frame);
  const at = trapIn(frames);
  const [handler, below] = at < 0 ? [] : frames.slice(at);
  const trap = handler?.reliable && !(incident && fault) && lookUp(HANDLERS, handler.symbol ?? '');
  if (!trap) {
    // A finding about the bad pointer leads to the faulting function already.
    const isFault = fault
      ? frame?.symbol === fault.symbol && frame?.module === fault.module
      : frame === frames[0];
    const isTold = isFault && (access?.operand || (access?.address ?? NEAR_NULL) < NEAR_NULL);
    const isNews = !isTold && (incident !== null || frame !== frames[0]);
    return first && isNews
      ? { kind: 'call-site', statement: `${first}.`, working: [], next }
      : null;
  }
  return {
    kind: 'call-site',
    statement: `${placeName(below) ?? 'The code under the trap handler'} took ${trap}.`,
    working: [
      `\`${handler.symbol}\` handles that fault, so the processor entered it without a call`,
      ...(first && frame !== below ? [first] : []),
    ],
    next: next ?? loadRegisters(evidence, handler),
  };
};

function aboutFirst(frame: Frame, frames: Frame[]): string | null {
  const name = placeName(frame);
  if (!name) return null;
  if (frame === frames[0]) return `The newest frame is ${name}`;
  return `Setting aside ${passedOver(frame, frames)}, the newest frame is ${name}`;
}

/** Accounts for every row above a frame. Only a row with a sure name is known to be machinery. */
function passedOver(frame: Frame, frames: Frame[]): string {
  const above = frames.slice(0, frames.indexOf(frame));
  const system = above.filter((each) => isSystem(each) && !(isSystem(frame) && plainSymbol(each)));
  const bare = above.filter(({ module }) => module === null);
  const groups = applicable(
    ...new Set(system.map(({ module }) => `\`${module}\``)),
    bare.length > 0 && `${counted(bare.length, 'row')} in no known module`,
    above.length > system.length + bare.length && 'the routines that only report, wait or copy',
  );
  return new Intl.ListFormat('en-GB').format(groups);
}

function placeName(site: CallSite | null | undefined): string | null {
  const file = site && unloadedFile(site);
  if (file) return `\`${file}\` (already unloaded)`;
  const name = site && (plainSymbol(site) ?? plainOffset(site));
  return name ? `\`${name}\`` : null;
}

function loadRegisters(evidence: Evidence, handler: Frame): Next | null {
  const address = valueOf(handler.trapFrame);
  if (!address || evidence.session?.commands.includes('.trap')) return null;
  const why = 'loads the registers from the fault';
  return firstNew(evidence, { command: `.trap ${hex(address)}`, why });
}
