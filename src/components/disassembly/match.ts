import type { Instruction } from '../../crash/objdump.ts';
import type { Landing } from './scene.ts';

/** A call or jump whose target only the loader knows. */
const UNLINKED = /^e[89]0{8}$/;

/** Lays the Code bytes on the listing from `offset`, and judges each one. */
export function matchCode(
  instructions: readonly Instruction[],
  code: readonly string[],
  offset: number,
): Landing[] {
  const listed = instructions.flatMap(({ bytes }, row) => {
    const isUnlinked = UNLINKED.test(bytes.join(''));
    return bytes.map((byte, column) => ({ row, column, byte, blank: isUnlinked && column > 0 }));
  });
  return code.map((wanted, index) => {
    const target = listed[offset + index];
    if (!target) {
      throw new Error(
        `From offset ${offset}, ${code.length} Code bytes run past the listing's ${listed.length}.`,
      );
    }
    const { row, column, byte, blank } = target;
    return { row, column, verdict: blank ? 'blank' : byte === wanted ? 'same' : 'different' };
  });
}
