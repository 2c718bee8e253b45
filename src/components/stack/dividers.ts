/** Draws the line between two frames where the older did not simply call the newer. */
import type { Link } from '../../crash/trace/types.ts';
import { line, text, type Mark } from '../../drawing/marks.ts';
import { textWidth } from '../../drawing/text.ts';
import type { StackFrame } from './scene.ts';

export const DIVIDER = 20;

const LABELS: Partial<Record<Link, string>> = {
  interrupt: 'interrupt: not a call',
  exception: 'exception: not a call',
  trap: 'trap: not a plain call',
  'system call': 'system call',
  callback: 'callback from the kernel',
  switch: 'another stack',
  gap: 'frames may be missing',
};

export function dividerOver(frame?: StackFrame): string | undefined {
  return frame?.link ? LABELS[frame.link] : undefined;
}

/** A labelled rule across the top of a block, in the block's own coordinates. */
export function dividerMarks(label: string, width: number, size: number): Mark[] {
  const style = { size, bold: true, anchor: 'middle' } as const;
  const y = -DIVIDER / 2 - 1.5;
  const arm = (width - textWidth(label, style)) / 2 - 8;
  const stroke = { stroke: 'ink', 'stroke-width': 2 } as const;
  return [
    line('divider-left', { x: 0, y }, { x: arm, y }, stroke),
    text('divider', { x: width / 2, y }, label, style),
    line('divider-right', { x: width - arm, y }, { x: width, y }, stroke),
  ];
}
