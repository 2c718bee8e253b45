/** Learns a margin from what stands before a landmark, where the lines near it have the same. */
import { hasClock } from './clock.ts';
import { marginBefore, takeMargin } from './cut.ts';
import { KERNEL, type Draft } from './draft.ts';
import { takeKernelPrefix } from './kernel-prefix.ts';
import { landmarkIn, startsAtLandmark, type Landmark } from './landmarks.ts';
import { addToRuns, spread, type Run } from './runs.ts';
import type { Shape, Shapes } from './shape.ts';
import { isProgram, signatureOf, takeSignature } from './writers.ts';

/** What stands before a call site on a line that is not a frame: `#0: ffff8880 (lock), at: ` */
const LABEL = /#\d|[{=]|[0-9a-f]{8}[\]>]*:? *$|\b(?:at|is|in|by|to|from):? *\(?$|\bat \(|[(<]$/;
/** A code address that was wrapped to the start of a line, or the end of one. */
const WRAPPED_ADDRESS = /^ *(?:\[<\w+>)?\] *$/;
/** `01 8054a1c0 : `, where a wrapped row goes on. `12:` is from `grep -n`. */
const COLUMNS = /^(?!\d+[:-] *$)[0-9a-f`: ]*$/;
/** `rcu: `. Kernel messages start so too, so one word is a margin only if many lines share it. */
const ONE_WORD = /^ *[a-z_]+: *$/i;
const NEIGHBOURS = [-3, -2, -1, 1, 2, 3];
const COMPARED_LENGTH = 6;

/** A margin is shared if the lines near it have it too, and go on differently. */
function isShared(lines: Draft[], index: number, shape: Shape, kind: Landmark['kind']): boolean {
  const restOf = (at: number): string[] => {
    const text = lines[at]?.text ?? '';
    const margin = shape.own.exec(text)?.[0];
    return margin ? [text.slice(margin.length)] : [];
  };
  const [own = ''] = restOf(index);
  const others = NEIGHBOURS.flatMap((step) => restOf(index + step));
  const { text = '', stamp } = lines[index] ?? {};
  const isOneWord = ONE_WORD.test(text.slice(0, -own.length));
  if (isOneWord && others.length < 3) return false;
  // A driver's name before its messages is no margin: at most one of them goes on with a landmark.
  const mayBeDriver = isOneWord || (stamp === 'kernel' && !shape.hasClock);
  if (mayBeDriver && !others.some(startsAtLandmark)) return false;
  if (kind === 'frame') return others.length > 1;
  return others.some((other) => other.slice(0, COMPARED_LENGTH) !== own.slice(0, COMPARED_LENGTH));
}

/** A program may sign its line after the margin that it shares with the kernel. */
function takeProgram(line: Draft): void {
  const signature = line.writer === KERNEL ? null : signatureOf(line.text);
  if (signature && isProgram(signature)) takeSignature(line, signature);
}

function claimByShape(line: Draft, shape: Shape): boolean {
  if (line.stamp === 'other' && line.writer !== null) return true;
  const margin = shape.own.exec(line.text)?.[0];
  if (margin) {
    takeMargin(line, margin);
    takeKernelPrefix(line);
    takeProgram(line);
  } else if (line.writer === null && line.time === null && shape.log?.test(line.text))
    line.stamp = 'other';
  else return false;
  return true;
}

export function learnMargins(lines: Draft[], shapes: Shapes): void {
  const runs: Run[] = [];
  const alone: { line: Draft; margin: string }[] = [];
  lines.forEach((line, index) => {
    const { text, stamp, writer } = line;
    const landmark = stamp === 'other' && writer !== null ? null : landmarkIn(text);
    if (!landmark) return;
    const margin = marginBefore(text, landmark.index);
    if (!margin.trim() || WRAPPED_ADDRESS.test(margin)) return;
    const shapeAbove = runs.at(-1)?.shape;
    const isFrame = landmark.kind === 'frame';
    const widthAbove = shapeAbove?.own.exec(text)?.[0].length ?? 0;
    if (shapeAbove && widthAbove >= (isFrame ? 1 : margin.length))
      return addToRuns(runs, shapeAbove, index);
    if (isFrame && (LABEL.test(margin) || (COLUMNS.test(margin) && !hasClock(margin)))) return;
    const shape = shapes.of(margin);
    if (shape && isShared(lines, index, shape, landmark.kind)) addToRuns(runs, shape, index);
    else if (shape?.hasClock && stamp === null) alone.push({ line, margin });
  });
  spread(lines, runs, claimByShape);
  // A margin that no other line shares is still taken off if it holds a clock.
  for (const { line, margin } of alone) if (line.stamp === null) takeMargin(line, margin);
}
