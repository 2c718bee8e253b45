/** Text that can only start a line of a crash, so that whatever stands before it is a margin. */
import { WORD } from '../base/hex.ts';
import { regex } from '../base/patterns.ts';

export interface Landmark {
  index: number;
  /** A frame is the weaker sign, since the kernel also names a call site after a label. */
  kind: 'heading' | 'frame';
}

/** No margin is wider, which bounds the work for a line. */
export const WIDEST_MARGIN = 240;

const LINUX_HEADINGS = [
  String.raw`Call [Tt]race:|(?:[Ss]tack b|B)acktrace:|<\/?(?:TASK|IRQ)>`,
  String.raw`-+\[ (?:cut here|end )|Kernel panic - not|[Kk]ernel BUG at `,
  String.raw`(?:(?:NMI )?watchdog: )?BUG: |(?:rcu: )?INFO: (?:task|rcu_)|UBSAN: `,
  String.raw`WARNING: (?:CPU: |at |possible |suspicious |inconsistent )`,
  String.raw`Unable to handle kernel|Internal error: Oops|Oops: |general protection fault[:,]`,
  String.raw`Modules linked in:|Hardware name: |CPU: \d+ (?:UID|PID): |PID: \d+ +TASK: `,
  String.raw`[RE]?IP: |R[ADS][XP]: [0-9a-f]{4}|(?:pc|lr) : |(?:PC|LR) is at `,
];
const WINDBG_HEADINGS = [
  String.raw`(?:# +)?(?:Memory +)?Child(?:-SP|EBP) +RetAddr|# Call Site|(?:\|\|\d+:)?(?:\d+: )?l?kd> `,
  String.raw`(?:STACK_TEXT|FAULTING_IP|BUGCHECK_(?:CODE|STR|P1)|(?:MODULE|IMAGE|PROCESS)_NAME):`,
  String.raw`Arg[1-4]: [0-9a-f]{8}|BugCheck [0-9A-F]+, \{|[er]ax=[0-9a-f]{8}`,
];
const HEADING = regex`(?<![\w#])(?:${[...LINUX_HEADINGS, ...WINDBG_HEADINGS].join('|')})`;

/** `[<ffffffff8100a1b2>] `, or powerpc's `[c0000000fda83c60] ` */
const ADDRESS = String.raw`(?:\(?\[?<[ \w()]{1,18}>\]?|\[[0-9a-f]{8,16}\]) *`;
/** `pour [kettle] from `, `(pour) from ` */
const ARM_CALLEE = String.raw`\(?[\w.$]{1,200}(?: \[\w+\])?\)? from (?:${ADDRESS})?`;
/** ` [<ffffffff8100a1b2>] ? pour+0x21/0x90`, read backwards from its offset. */
const LINUX_FRAME = String.raw`\+0x(?=[0-9a-f]+\/0x)(?<=((?:${ADDRESS}){0,2}(?:${ARM_CALLEE})?(?:\? )?\(?(?::\w+:)?[\w.$]{1,200})\+0x)`;
/** `#3 [ffff88003d2a5c48] pour at ffffffffa0012345`, from the crash utility. */
const BT_FRAME = String.raw`#\d+ \[[0-9a-f]{8,16}\] \S+ at `;
/** `03 8054a1c0 804e1234 kettle!Pour+0x40` */
const WINDBG_FRAME = String.raw`(?<![\w.\x60])(?:(?<![:,-])[0-9a-f]{2} +(?:[0-9a-f]{1,4} +)?)?${WORD} ${WORD} [ :0-9a-f\x60]{0,90}\w+!`;
const FRAME = new RegExp(`${LINUX_FRAME}|${BT_FRAME}`);
const WINDBG_ROW = new RegExp(WINDBG_FRAME);

/** The leftmost landmark in the line, if one starts within the widest margin. */
export function landmarkIn(line: string): Landmark | null {
  const text = line.slice(0, 2 * WIDEST_MARGIN);
  const heading = text.search(HEADING);
  const frame = FRAME.exec(text) ?? (text.includes('!') ? WINDBG_ROW.exec(text) : null);
  const start = frame ? frame.index - (frame[1]?.length ?? 0) : Infinity;
  const index = heading < 0 ? start : Math.min(heading, start);
  return index > WIDEST_MARGIN ? null : { index, kind: index === heading ? 'heading' : 'frame' };
}

export function startsAtLandmark(text: string): boolean {
  return landmarkIn(text.trimStart())?.index === 0;
}
