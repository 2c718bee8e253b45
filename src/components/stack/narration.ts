import { itemAt, type Position } from '../../drawing/picture.ts';
import { listed, narration, type Narration, type MaybeText } from '../kit/words/narration.ts';
import { showsLock, takesLock } from './bars-rows.ts';
import { readingsOf } from './bars-words.ts';
import { layersOf } from './blocks.ts';
import { linkSentence } from './links.ts';
import { short } from './numbers.ts';
import type { StackStep, StackData, StackFrame } from './scene.ts';
import { stepAt } from './step.ts';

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
  const hasBars = data.method === 'none';
  const drawing = hasBars ? 'the bars' : 'the column on the right';
  if (step.phase === 'overview') {
    const layers = layersOf(data.frames).map(({ name }) => name);
    return [
      `Run down ${drawing}: ${data.frames.length} frames, the newest on top.`,
      layers.length > 0 && `Point at each layer in turn: ${listed(layers)}.`,
      data.fault !== null && `End on the red frame, ${frame.name}.`,
    ];
  }
  if (step.phase === 'replay')
    return [
      `Point at the top of ${drawing}: ${data.scan ? 'the scan has' : 'the calls have'} reached ${frame.name}.`,
    ];
  const [reading = ''] = readingsOf(frame);
  if (hasBars)
    return [
      `Point at the bar of ${frame.name}.${reading && ` ${reading}.`}`,
      link(data, step, frame),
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

function memoryShown({ frames }: StackData, { phase }: StackStep, frame: StackFrame): MaybeText[] {
  return [
    `A stack of ${frames.length} frames, as rows on the left and as frames on the right, the newest on top.`,
    phase !== 'overview' && `Row ${frame.row + 1}, ${frame.site}, is tied to its frame.`,
  ];
}

function barsShown(data: StackData, step: StackStep, frame: StackFrame): MaybeText[] {
  const { frames, rows, scan } = data;
  const gone = step.phase === 'replay' ? 'are still to come' : 'have been lifted off';
  const locks = frames.filter(
    (_, index) => takesLock(frames, index) && showsLock(frames, step, index),
  );
  return [
    `${scan ? 'A stack scan' : 'A stack'} of ${frames.length} frames, the newest on top, with a bar for each function’s code.`,
    frames.some(({ place }) => place) && 'A dot marks each offset that the report gives.',
    frames.some(({ link }) => link === 'call') &&
      'Each call is an arrow up to the start of the next bar.',
    step.phase !== 'overview' &&
      `${frame.site} is in focus${step.current > 0 ? `, and the bars above it ${gone}` : ''}.`,
    ...locks.map(
      ({ name, locks }) => `A bracket from ${name} to the top shows that it holds ${locks}.`,
    ),
    rows.some(({ guess }) => guess) && 'Guesses are counted between the rows, and set aside.',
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
      ...(data.method === 'none' ? barsShown : memoryShown)(data, step, frame),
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
