/** Draws one stack, with as many of its frames as fit. */
import {
  atOrigin,
  group,
  line,
  rect,
  text,
  type Box,
  type Mark,
  type TextStyle,
} from '../../drawing/marks.ts';
import type { Colour } from '../../drawing/palette.ts';
import { truncate } from '../../drawing/text.ts';
import { counted } from '../kit/words/counted.ts';
import type { LifeStack, LifeStep } from './scene.ts';

/** One frame, or a run of frames that is folded into a count. */
interface CardRow {
  first: number;
  folded?: number;
}

export interface CardStyle {
  pitch: number;
  size: number;
}

const HEADER = 44;
const FOOT = 4;
const INSET = 9;
const ORDINALS = ['first', 'second', 'third'];

export function cardHeight(rows: number, { pitch }: CardStyle): number {
  return HEADER + rows * pitch + FOOT;
}

export function rowsIn(height: number, { pitch }: CardStyle): number {
  return Math.max(1, Math.floor((height - HEADER - FOOT) / pitch));
}

function withFolds(shown: ReadonlySet<number>, count: number): CardRow[] {
  const rows: CardRow[] = [];
  for (let first = 0; first < count; first++) {
    const last = rows.at(-1);
    if (shown.has(first)) rows.push({ first });
    else if (last?.folded) last.folded++;
    else rows.push({ first, folded: 1 });
  }
  return rows;
}

/**
 * At most `most` rows. Once a stack has been read, they start one frame above its culprit, and
 * always include the culprit and any frame that the step points at.
 */
export function rowsOf(stack: LifeStack, step: LifeStep, most: number): CardRow[] {
  const count = stack.frames.length;
  const isRead = step.read.includes(stack.event);
  const pointed = step.focus === stack.event ? step.pointed : null;
  const shown = new Set(isRead ? [stack.culprit, pointed ?? stack.culprit] : []);
  let rows = withFolds(shown, count);
  if (rows.length > most) return [...shown].slice(0, most).map((first) => ({ first }));
  for (let next = isRead ? Math.max(0, stack.culprit - 1) : 0; next < count; next++) {
    const longer = withFolds(shown.add(next), count);
    if (longer.length > most) break;
    rows = longer;
  }
  return rows;
}

/** The colour of a stack's culprit, and of its arrow to the object. */
export function inkOf({ event, hue }: LifeStack): Colour {
  return event === 'used' ? 'fault' : (hue ?? 'ink');
}

function washOf({ event, hue }: LifeStack): Colour {
  return event === 'used' ? 'fault-wash' : hue ? `${hue}-wash` : 'wash';
}

function foldLabel({ first, folded = 0 }: CardRow, { frames, culprit }: LifeStack): string {
  if (folded === frames.length) return counted(folded, 'frame');
  if (first === 0 && folded <= culprit) return `${counted(folded, 'frame')} of bookkeeping`;
  return counted(folded, 'more frame');
}

export function card(stack: LifeStack, step: LifeStep, box: Box, style: CardStyle): Mark {
  const { width, height } = box;
  const { pitch, size } = style;
  const isRead = step.read.includes(stack.event);
  const inFocus = step.focus === stack.event;
  const hue = stack.hue ?? 'ink';
  const label = (key: string, y: number, content: string, font: TextStyle): Mark =>
    text(key, { x: INSET, y }, truncate(content, width - 2 * INSET, font), font);

  const rows = rowsOf(stack, step, rowsIn(height, style)).flatMap((row, index) => {
    const y = HEADER + (index + 0.5) * pitch;
    if (row.folded)
      return label(`fold-${row.first}`, y, foldLabel(row, stack), { size, fill: 'muted' });
    const isCulprit = isRead && row.first === stack.culprit;
    const isPointed = inFocus && row.first === step.pointed;
    const band = { x: 4, y: -pitch / 2, width: width - 8, height: pitch };
    const plain = step.focus === null && !isRead ? 'ink' : 'muted';
    return group(`frame-${row.first}`, { x: 0, y }, [
      isCulprit && rect('culprit', band, { rx: 3, fill: washOf(stack) }),
      isPointed && rect('pointed', band, { rx: 3, stroke: hue, 'stroke-width': 1.5 }),
      label('name', 0, stack.frames[row.first] ?? '', {
        size,
        mono: true,
        bold: isCulprit,
        fill: isCulprit ? inkOf(stack) : isPointed ? 'ink' : plain,
      }),
    ]);
  });

  const title = stack.event === 'used' && isRead ? `${stack.title}: ${stack.verb}` : stack.title;
  const note = isRead ? stack.doing : `printed ${ORDINALS[stack.printed]}`;
  return group(`${stack.event}-stack`, box, [
    rect('outline', atOrigin(box), {
      rx: 5,
      fill: 'surface',
      stroke: inFocus ? hue : 'faint',
      'stroke-width': inFocus ? 2 : 1,
    }),
    label('title', 14, title, { size: 14, bold: true, fill: hue }),
    label('note', 31, note, { size: 13, fill: isRead ? 'ink' : 'muted' }),
    line('rule', { x: 1, y: HEADER - 2 }, { x: width - 1, y: HEADER - 2 }, { stroke: 'rule' }),
    ...rows,
  ]);
}
