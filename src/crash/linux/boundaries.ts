/** What a trace prints where it passes from one stack to another, or into interrupted code. */
import { ELIDED, ELISION } from '../base/elision.ts';
import type { Boundary } from '../base/types.ts';
import { isRecap, readFault } from './fault.ts';
import { readSite, siteOnly } from './site.ts';

export type Mark = Omit<Boundary, 'before'>;

/** The last `>` may be lost: wrapped to the start of a line, it passes for mail quoting. */
const STACK_MARK =
  /^(<?)<(\/?(?:IRQ|SOFTIRQ|NMI|TASK|EOI|EOE|SOI|MCE|#[A-Z]{2}|ENTRY_TRAMPOLINE))(?:>>?|(?= |<|$)) */;
/** `--- interrupt: 900 at boil+0x10/0x40` */
const POWERPC_MARK = /^(-{3,4} (?:interrupt|Exception): \w+)(?: \([\w ]+\))? at (.+)/;
/** `--- <IRQ stack> ---`, `Exception stack(0xc1801f08 to 0xc1801f50)` */
const OTHER_STACK = /^--- <[\w ]+ stack> ---|^Exception stack/;
const X86_POINTER = /^\[?(?:exception )?[RE]IP\b/;

/** The marks that `text` starts with, and what follows them. */
export function takeMarks(text: string): { marks: Mark[]; rest: string } {
  const marks: Mark[] = [];
  let rest = text;
  for (let found = STACK_MARK.exec(rest); found; found = STACK_MARK.exec(rest)) {
    const [printed, doubled, name] = found;
    marks.push({ mark: doubled ? `<<${name}>>` : `<${name}>`, site: null });
    rest = rest.slice(printed.length);
  }
  return { marks, rest };
}

/** Reads a line that parts two frames. In mid-trace only x86's RIP or EIP line names a new place. */
export function readBoundary(text: string, isAmongFrames: boolean): Mark | null {
  if (isAmongFrames && ELISION.test(text)) return { mark: ELIDED, site: null };
  const [other] = OTHER_STACK.exec(text) ?? [];
  if (other) return { mark: other, site: null };
  const [, mark, place = ''] = POWERPC_MARK.exec(text) ?? [];
  if (mark) {
    const site = readSite(place)?.site;
    return { mark, site: site ? siteOnly(site) : null };
  }
  if (isRecap(text) || (isAmongFrames && !X86_POINTER.test(text))) return null;
  const stopped = readFault(text);
  return stopped && { mark: 'RIP', site: siteOnly(stopped) };
}
