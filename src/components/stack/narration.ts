import { itemAt, type Position } from '../../drawing/picture.ts';
import { listed, narration, type Narration, type MaybeText } from '../kit/words/narration.ts';
import { layersOf } from './blocks.ts';
import { stepAt } from './layout.ts';
import { linkSentence } from './links.ts';
import { short } from './numbers.ts';
import type { StackStep, StackData, StackFrame } from './scene.ts';

function link({ method, frames }: StackData, { current }: StackStep, frame: StackFrame): MaybeText {
  if (frame.aside) return 'It is only a guess by the unwinder, and no part of the calls.';
  const callee = frames.slice(0, current).findLast(({ aside }) => !aside);
  if (!callee) return 'It is the newest, so the walk starts here.';
  if (frame.link !== 'call' || method === 'none' || !frame.address || !callee.returnAddress)
    return linkSentence(frame, callee, String);
  const returns = `The boxed return address one row up, ${short(callee.returnAddress)}, lies inside ${frame.name}.`;
  if (callee.savedPointer)
    return `Follow the arrow from the saved EBP of ${callee.name} to ${frame.address}. ${returns}`;
  return method === 'sizes' && callee.size
    ? `Step over the ${callee.size} bytes of ${callee.name} to reach ${short(frame.address)}. ${returns}`
    : returns;
}

function pointsAt(data: StackData, step: StackStep, frame: StackFrame): MaybeText[] {
  const row = `row ${frame.row + 1}, ${frame.name}`;
  if (step.phase === 'overview') {
    const layers = layersOf(data.frames).map(({ name }) => name);
    return [
      `Run down the column on the right: ${data.frames.length} frames, the newest on top.`,
      layers.length > 0 && `Point at each layer in turn: ${listed(layers)}.`,
      data.fault !== null && `End on the red frame, ${frame.name}.`,
    ];
  }
  if (step.phase === 'replay')
    return [
      `Point at the top of the column on the right: ${data.scan ? 'the scan has' : 'the calls have'} reached ${frame.name}.`,
    ];
  const arg = frame.args[step.arg ?? -1];
  if (arg)
    return [
      `Point at the boxed word ${arg.word} on ${row}${arg.meaning ? `: ${arg.meaning}` : ''}.`,
    ];
  return [
    `Point at ${row}, and follow the blue band to its frame on the right.`,
    link(data, step, frame),
  ];
}

export function narrate(data: StackData, position: Position): Narration {
  const step = stepAt(data, position);
  const frame = itemAt(data.frames, step.current, 'frame');
  const failed = step.faulted ? data.frames[data.fault ?? -1] : undefined;
  const about = [frame.job, frame.context].filter(Boolean).join(' ');
  const meanings = frame.args.flatMap(({ word, meaning }) =>
    meaning ? `${word}: ${meaning}` : [],
  );
  return narration(
    [
      `${data.scan ? 'A stack scan' : 'A stack'} of ${data.frames.length} frames, as rows on the left and as frames on the right, the newest on top.`,
      step.phase !== 'overview' && `Row ${frame.row + 1}, ${frame.site}, is tied to its frame.`,
      data.rows.some(({ guess }) => guess) && 'The shaded rows are guesses, and are set aside.',
      failed && `${failed.name} is red: ${data.faultLabel}.`,
    ],
    [
      ...pointsAt(data, step, frame),
      about && `About ${frame.name}: ${about}`,
      step.phase === 'unwind' &&
        step.arg === undefined &&
        meanings.length > 0 &&
        `The words on its row. ${meanings.join('; ')}.`,
      frame.dashed && 'Its outline is dashed, because the report does not show it for certain.',
    ],
  );
}
