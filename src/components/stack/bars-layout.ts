/** A trace with no addresses: each function's code is a bar, with a dot where it stood. */
import { range } from 'd3-array';
import {
  compact,
  group,
  line,
  moving,
  path,
  rect,
  round,
  text,
  type Mark,
  type MaybeMark,
  type TextStyle,
} from '../../drawing/marks.ts';
import type { Layout, Viewport } from '../../drawing/picture.ts';
import { fits, textWidth, truncate, wrap } from '../../drawing/text.ts';
import { counted } from '../kit/words/counted.ts';
import { barMarks, callMark, isOpenEnded, ringMark } from './bars-marks.ts';
import { CLEARANCE, HIDDEN_LINE, labelsFor, LOCK_INDENT, planOf, type Plan } from './bars-plan.ts';
import { REMARK_LINE, showsLock, takesLock, windowOn } from './bars-rows.ts';
import { calleeOf, TAIL } from './bars-scale.ts';
import { readingsOf } from './bars-words.ts';
import { DIVIDER, dividerMarks } from './dividers.ts';
import type { StackData, StackStep } from './scene.ts';
import { isInFocus, sourceOf, stepAt } from './step.ts';

const DURATION = 1000;
/** How far a bar rises as it leaves the stack. */
const LIFT = 3;
/** Room at the foot of the wide picture for "Show the guesses". */
const GUESSES_WIDTH = 160;
const ORIGIN = { x: 0, y: 0 };

interface Drawing {
  data: StackData;
  step: StackStep;
  viewport: Viewport;
  plan: Plan;
  /** The rows in view. */
  first: number;
  last: number;
}

function faded(mark: Mark, opacity: number): Mark {
  return opacity < 1 ? { ...mark, attrs: { ...mark.attrs, opacity } } : mark;
}

/** Unwound already, or in the replay not yet called. */
function isOff({ phase, current }: StackStep, index: number): boolean {
  return phase !== 'overview' && index < current;
}

function hueOf({ data, step }: Drawing, index: number): 'fault' | 'focus' | null {
  if (step.faulted && index === data.fault) return 'fault';
  return isInFocus(step, index) ? 'focus' : null;
}

function remarkY({ rows, remarks }: Plan, index: number, order: number): number {
  return (rows[index]?.gap ?? 0) + (order - ((remarks[index]?.length ?? 0) - 1) / 2) * REMARK_LINE;
}

function remarkMarks(drawing: Drawing, index: number): MaybeMark[] {
  const { data, step, plan, viewport } = drawing;
  const { left, size, nameWidth } = plan;
  const width = viewport.width - plan.pad - left;
  return (plan.remarks[index] ?? []).map(({ role, words }, order) => {
    const at = { x: left, y: remarkY(plan, index, order) };
    if (role === 'divider')
      return group(
        role,
        { x: left, y: at.y + DIVIDER / 2 + 1.5 },
        dividerMarks(words, width, size),
      );
    const style = {
      size,
      bold: role !== 'skipped',
      fill: role === 'lock' ? 'ink' : 'muted',
    } as const;
    const shown = truncate(words, role === 'lock' ? width : nameWidth, style);
    const rule = { x: left + textWidth(shown, style) + 8, y: at.y };
    if (role === 'lock' && !showsLock(data.frames, step, index - 1)) return null;
    return group(role, ORIGIN, [
      text('words', at, shown, { ...style, halo: role === 'lock' }),
      role === 'layer' && line('rule', rule, { ...rule, x: left + width }, { stroke: 'rule' }),
    ]);
  });
}

/** A frame's job and, in focus, what its offset means: each on a side of the bar that has room. */
function labelMarks(drawing: Drawing, index: number, y: number): MaybeMark[] {
  const { data, step, plan, viewport } = drawing;
  const [frame, bar, name] = [data.frames[index], plan.bars[index], plan.names[index]];
  if (!frame || !bar || !name) return [];
  const hue = hueOf(drawing, index);
  const isNarrow = viewport.mode === 'narrow';
  let before = bar.x - CLEARANCE;
  let after = bar.x + bar.length + (isOpenEnded(frame) ? TAIL : 0) + CLEARANCE;
  const beside = (
    key: string,
    choices: string[],
    style: TextStyle,
    isReading = false,
  ): MaybeMark => {
    const [roomLeft, roomRight] = [
      before - name.right - CLEARANCE,
      viewport.width - plan.pad + 1 - after,
    ];
    const room = Math.max(roomLeft, roomRight);
    // A cut label tells a slide that it needs a wider layout.
    const cut = !isReading && !isNarrow && truncate(choices.at(-1) ?? '', room, style);
    const words = choices.find((choice) => fits(choice, room, style)) ?? cut;
    if (!words) return null;
    const [fitsLeft, fitsRight] = [fits(words, roomLeft, style), fits(words, roomRight, style)];
    const onLeft = fitsLeft && (isReading || !fitsRight);
    const at = { x: onLeft ? before : after, y };
    const taken = textWidth(words, style) + CLEARANCE;
    if (onLeft) before -= taken;
    else after += taken;
    return text(`${key}-${onLeft ? 'left' : 'right'}`, at, words, {
      ...style,
      anchor: onLeft ? 'end' : undefined,
    });
  };

  const style = {
    size: plan.size + Number(viewport.mode === 'wide'),
    fill: hue ?? 'muted',
    bold: hue !== null,
  } as const;
  const labels = labelsFor(data, index, hue === 'fault').slice(Number(isNarrow));
  const hasRun = step.phase !== 'replay' || !isOff(step, index);
  const reads = isInFocus(step, index) && !isNarrow;
  return [
    hasRun && beside('label', labels, style),
    reads && beside('reading', readingsOf(frame), { size: plan.size, fill: 'focus' }, true),
  ];
}

/** The call from this frame's dot. Unwinding turns it into a return. */
function callFrom({ data: { frames }, step, plan, first }: Drawing, index: number): MaybeMark {
  const callee = calleeOf(frames, index);
  const [frame, bar, row] = [frames[index], plan.bars[index], plan.rows[index]];
  const [target, targetRow] = [plan.bars[callee], plan.rows[callee]];
  if (!frame || !bar || !row || !target || !targetRow || callee < first) return null;
  const returned = isOff(step, callee);
  if (returned && step.phase === 'replay') return null;
  const isInline = frame.link === 'inline';
  const isLatest = isInFocus(step, step.phase === 'replay' ? callee : index);
  const from = {
    x: bar.x + bar.dot,
    y:
      row.y -
      plan.half +
      (frame.place && !returned ? plan.half / 2 : isLatest && frame.place ? -3 : 0),
  };
  const to = {
    x: target.x + (isInline ? target.dot : 0),
    y: targetRow.y + plan.half - (returned ? LIFT : 0),
  };
  const mark = callMark(from, to, {
    colour: isLatest ? 'focus' : 'faint',
    dashed: frame.dashed,
    head: isInline ? null : returned ? 'down' : 'up',
  });
  return faded(mark, isOff(step, index) ? 0.6 : 1);
}

function rowMark(drawing: Drawing, index: number): Mark {
  const { data, step, plan } = drawing;
  const { size, half, left } = plan;
  const [frame, bar, name] = [data.frames[index], plan.bars[index], plan.names[index]];
  const y = plan.rows[index]?.y ?? 0;
  const key = `frame-${index}`;
  const remarks = remarkMarks(drawing, index);
  if (!frame || !bar || !name) return group(key, ORIGIN, remarks);
  const hue = hueOf(drawing, index);
  const off = isOff(step, index);
  const code = group(
    'bar',
    { x: bar.x, y: y - (off ? LIFT : 0) },
    barMarks(frame, bar, { half, hue }),
  );
  return group(key, ORIGIN, [
    ...remarks,
    text('site', { x: left, y }, name.words, {
      size,
      mono: true,
      fill: hue ?? (off ? 'muted' : 'ink'),
    }),
    name.note &&
      text('note', { x: name.right, y }, name.note, { size, anchor: 'end', fill: 'muted' }),
    moving(faded(code, off ? 0.45 : 1), {
      during: step.phase === 'replay' ? [0.2, 0.6] : [0.3, 0.9],
    }),
    ...labelMarks(drawing, index, y),
    callFrom(drawing, index),
  ]);
}

/** A bracket for each lock, from the frame that took it to the top of the stack. */
function lockMarks(drawing: Drawing): MaybeMark[] {
  const { data, step, plan, first, last } = drawing;
  const top = Math.max(first, step.phase === 'replay' ? step.current : 0);
  const takers = range(data.frames.length).filter((index) => takesLock(data.frames, index));
  return takers.map((taker, depth) => {
    const reach = (depth + 2) * LOCK_INDENT;
    const head = (plan.rows[top]?.y ?? 0) - plan.half - 2;
    const foot = taker < last ? remarkY(plan, taker + 1, 0) : (plan.rows[last]?.y ?? 0) + plan.half;
    const d = `M${plan.left - 4},${round(head)}h${4 - reach}V${round(foot)}h${reach - 4}`;
    const bracket = path(`lock-${taker}-${top}`, d, { stroke: 'ink', 'stroke-width': 2 });
    return top <= taker && showsLock(data.frames, step, taker) && bracket;
  });
}

function sheetMarks(drawing: Drawing): MaybeMark[] {
  const { data, step, plan, viewport, first, last } = drawing;
  const { core, half, pad } = plan;
  const [frame, bar] = [data.frames[step.current], plan.bars[step.current]];
  const y = plan.rows[step.current]?.y ?? 0;
  const walks = step.phase !== 'overview';
  const band = { x: pad / 2, y: -core / 2, width: viewport.width - pad, height: core };
  const isPlaced = walks && frame?.place && !frame.aside;
  return [
    walks && group('band', { x: 0, y }, [rect('wash', band, { rx: 4, fill: 'focus-wash' })]),
    ...lockMarks(drawing),
    ...range(first, last + 1).map((index) => rowMark(drawing, index)),
    isPlaced && bar && ringMark({ x: bar.x + bar.dot, y }, half + 3, step.phase === 'replay'),
  ];
}

/** Who runs the frame in focus. A phone also says here what the wide picture has on its row. */
function footerMarks({ data, step, plan, viewport }: Drawing): MaybeMark[] {
  const { size, pad, height } = plan;
  const frame = data.frames[step.current];
  const width = viewport.width - 2 * pad;
  if (!frame || viewport.mode === 'slide') return [];
  if (viewport.mode === 'wide') {
    const style = { size, fill: 'muted' } as const;
    const words = truncate(frame.context, width - GUESSES_WIDTH, style);
    return [text('context', { x: pad, y: height - 18 }, words, style)];
  }
  const fill = step.phase === 'overview' && data.fault !== null ? 'fault' : 'focus';
  const [reading = ''] = readingsOf(frame);
  const [label = ''] = frame.job
    ? labelsFor(data, step.current, step.faulted && step.current === data.fault)
    : [];
  const parts: [string, TextStyle, number][] = [
    [frame.site, { size, mono: true, fill }, 1],
    [reading, { size, fill }, 1],
    [`${label && `${label}. `}${frame.context}`, { size }, reading ? 2 : 3],
  ];
  const lines = parts.flatMap(([words, style, most]) =>
    wrap(words, width, style, most).map((content) => ({ content, style })),
  );
  const y = height - 70;
  return [
    line('footer', { x: pad, y }, { x: pad + width, y }, { stroke: 'rule' }),
    ...lines.map(({ content, style }, order) =>
      text(`footer-${order}`, { x: pad, y: y + 12 + order * 16 }, content, style),
    ),
  ];
}

export const layout: Layout<StackData> = (data, position, viewport) => {
  const step = stepAt(data, position);
  const plan = planOf(data, viewport);
  const { size, pad, top, rowsHeight, height } = plan;
  const { first, last, scroll } = windowOn(plan.rows, step.current, plan.core, rowsHeight);
  const drawing = { data, step, viewport, plan, first, last };
  const isNarrow = viewport.mode === 'narrow';
  const style = { size, fill: 'muted' } as const;
  const heading = isNarrow ? 12 : 20;
  const older = data.frames.length - 1 - last;
  const hidden = [
    first > 0 && counted(first, 'newer frame'),
    older > 0 && counted(older, 'older frame'),
  ].filter(Boolean);
  const marks = compact([
    !isNarrow && text('source', { x: pad, y: heading }, sourceOf(data), style),
    ...plan.legend.map((words, order) => {
      const at = { x: isNarrow ? pad : viewport.width - pad, y: heading + order * (size + 3) };
      return text(`legend-${order}`, at, words, { ...style, anchor: isNarrow ? undefined : 'end' });
    }),
    group('sheet', { x: 0, y: top - scroll }, sheetMarks(drawing)),
    hidden.length > 0 &&
      text(
        'hidden',
        { x: pad, y: top + rowsHeight + HIDDEN_LINE / 2 + 2 },
        `${hidden.join(' and ')} out of view`,
        style,
      ),
    ...footerMarks(drawing),
  ]);
  return { height, marks, duration: DURATION };
};
