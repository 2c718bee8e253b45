/** Says what the frame in focus does, and what its printed words are. */
import { HEADING, line, paragraph, text, type Box, type Mark } from '../../drawing/marks.ts';
import { textWidth, truncate, wrap } from '../../drawing/text.ts';
import type { StackStep, StackData } from './scene.ts';

const FONT = { size: 14 };
const WORD = { size: 13, mono: true };

function argumentMarks(data: StackData, step: StackStep, box: Box, y: number): Mark[] {
  const args = data.frames[step.current]?.args ?? [];
  const pointed = step.arg !== undefined;
  let x = box.x;
  return args.flatMap(({ word, meaning }, index) => {
    if (!meaning || (pointed && index !== step.arg)) return [];
    const [wordX, meaningX] = [x, x + textWidth(word, WORD) + 6];
    x = meaningX + textWidth(meaning, FONT) + 18;
    if (!pointed && x - 18 > box.x + box.width) return [];
    const fill = pointed ? 'focus' : 'muted';
    const words = truncate(meaning, box.x + box.width - meaningX, FONT);
    return [
      text(`word-${index}`, { x: wordX, y }, word, { ...WORD, fill: pointed ? 'focus' : 'ink' }),
      text(`meaning-${index}`, { x: meaningX, y }, words, { ...FONT, fill }),
    ];
  });
}

export function panelMarks(data: StackData, step: StackStep, box: Box): Mark[] {
  const frame = data.frames[step.current];
  if (!frame || (!frame.job && !frame.context)) return [];
  const { x, y, width } = box;
  const subject = frame.layer ? `This frame · ${frame.layer}` : 'This frame';
  const heading = step.phase === 'overview' ? frame.name : subject;
  return [
    line('panel-rule', { x, y }, { x: x + width, y }, { stroke: 'rule' }),
    text('panel-heading', { x, y: y + 17 }, heading, HEADING),
    text('job', { x, y: y + 38 }, truncate(frame.job, width, FONT), { ...FONT, bold: true }),
    text('context', { x, y: y + 58 }, truncate(frame.context, width, FONT), FONT),
    ...argumentMarks(data, step, box, y + 78),
  ];
}

export function footerMarks(data: StackData, step: StackStep, box: Box): Mark[] {
  const frame = data.frames[step.current];
  if (!frame) return [];
  const font = { size: 13 };
  const job = wrap(frame.job, box.width, font, step.arg === undefined ? 2 : 1);
  const at = { x: box.x, y: box.y + 10 };
  const below = { x: box.x, y: at.y + job.length * 18 };
  const context = wrap(frame.context, box.width, font, 3 - job.length);
  return [
    ...paragraph('job', at, job, font),
    ...(step.arg === undefined
      ? paragraph('context', below, context, { ...font, fill: 'muted' })
      : argumentMarks(data, step, box, below.y)),
  ];
}
