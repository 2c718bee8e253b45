/** Says what the frame in focus does, and what its printed words are. */
import { line, paragraph, compact, text, type Box, type Mark } from '../../drawing/marks.ts';
import { textWidth, truncate, wrap } from '../../drawing/text.ts';
import type { Moment, StackData } from './scene.ts';

const FONT = { size: 14 };
const WORD = { size: 13, mono: true };

function argumentMarks(data: StackData, moment: Moment, box: Box, y: number): Mark[] {
  const args = data.frames[moment.current]?.args ?? [];
  const pointed = moment.arg !== undefined;
  let x = box.x;
  return args.flatMap(({ word, meaning }, index) => {
    if (!meaning || (pointed && index !== moment.arg)) return [];
    const [wordX, meaningX] = [x, x + textWidth(word, WORD) + 6];
    x = meaningX + textWidth(meaning, FONT) + 18;
    if (!pointed && x - 18 > box.x + box.width) return [];
    const fill = pointed ? 'focus' : 'muted';
    return [
      text(`word-${index}`, { x: wordX, y }, word, { ...WORD, fill: pointed ? 'focus' : 'ink' }),
      text(
        `meaning-${index}`,
        { x: meaningX, y },
        truncate(meaning, box.x + box.width - meaningX, FONT),
        { ...FONT, fill },
      ),
    ];
  });
}

export function panelMarks(data: StackData, moment: Moment, box: Box): Mark[] {
  const frame = data.frames[moment.current];
  if (!frame || (!frame.job && !frame.context)) return [];
  const { x, y, width } = box;
  const subject = moment.phase === 'overview' ? frame.name : 'This frame';
  const heading =
    frame.layer && moment.phase !== 'overview' ? `${subject} · ${frame.layer}` : subject;
  return compact([
    line('panel-rule', { x, y }, { x: x + width, y }, { stroke: 'rule' }),
    text('panel-heading', { x, y: y + 17 }, heading, { size: 13, fill: 'muted' }),
    text('job', { x, y: y + 38 }, truncate(frame.job, width, FONT), { ...FONT, bold: true }),
    text('context', { x, y: y + 58 }, truncate(frame.context, width, FONT), FONT),
    ...argumentMarks(data, moment, box, y + 78),
  ]);
}

export function footerMarks(data: StackData, moment: Moment, box: Box): Mark[] {
  const frame = data.frames[moment.current];
  if (!frame) return [];
  const font = { size: 13 };
  const job = wrap(frame.job, box.width, font, moment.arg === undefined ? 2 : 1);
  const at = { x: box.x, y: box.y + 10 };
  const below = { x: box.x, y: at.y + job.length * 18 };
  return [
    ...paragraph('job', at, job, font),
    ...(moment.arg === undefined
      ? paragraph('context', below, wrap(frame.context, box.width, font, 3 - job.length), {
          ...font,
          fill: 'muted',
        })
      : argumentMarks(data, moment, box, below.y)),
  ];
}
