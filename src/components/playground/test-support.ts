/** A playground with two bugs: a read after a free and, if the owner may free again, a double free. */
import { defineModel, type Line } from '../../model/index.ts';
import { toyScene } from '../kit/define/test-support.ts';
import type { PlaygroundScene } from './compile.ts';
import { playground } from './index.ts';

type Description = Parameters<typeof playground>[0];

function line(id: string, run?: Line<unknown>['run']): Line<unknown> {
  return { id, code: `${id}();`, label: id, run };
}

const model = defineModel({
  lanes: { reader: 'Reader', owner: 'Owner' },
  switches: {
    tracing: { label: 'Tracing', options: { on: 'on', off: 'off' } },
    reads: { label: 'It reads', options: { yes: 'yes', no: 'no' } },
    writes: { label: 'It writes', options: { no: 'no', yes: 'yes' } },
    again: { label: 'It may free again', options: { no: 'no', yes: 'yes' } },
  },
  changes: ['wait', 'sleep', 'skip'],
  reported: { kind: 'freed', in: 'use_it' },
  simplifications: ['One buffer.'],
  build: (setup, has) => {
    const use = (id: string): Line<unknown> => line(id, (_, kernel) => kernel.use('buffer'));
    const waits: Line<unknown> = {
      ...line('wait'),
      when: (_, world) => !world.position('reader'),
      waitsFor: 'the reader',
    };
    const again: Line<unknown> = {
      ...line('again', (_, kernel) => {
        if (kernel.choice === 'free') kernel.free('buffer');
      }),
      choices: { leave: 'Leave it', free: 'Free it' },
    };
    return {
      state: {},
      objects: { buffer: { label: 'buffer', live: true } },
      threads: [
        {
          id: 'reader',
          calls: ['use_it'],
          lines: [
            line('start'),
            setup.reads === 'yes' && !has('skip') && use('read'),
            setup.writes === 'yes' && use('write'),
          ],
        },
        {
          id: 'owner',
          lines: [
            setup.tracing === 'on' && line('trace'),
            has('wait') && waits,
            has('sleep') && line('sleep'),
            line('free', (_, kernel) => kernel.free('buffer')),
            setup.again === 'yes' && !has('wait') && again,
          ],
        },
      ],
    };
  },
});

export function toyGame(
  safeBecause: Description['safeBecause'] = [{ why: 'Luck.' }],
): PlaygroundScene {
  const points = ['reader.read', 'reader.write', 'owner.free', 'owner.again:free'];
  const fix = (id: string): Description['fixes'][string] => ({
    label: id,
    changes: [id],
    right: id === 'wait',
    why: 'So.',
  });
  const play = playground({
    goal: 'break it.',
    safeBecause,
    turningPoints: points.map((move) => ({ label: move, moves: [move] })),
    fixes: { wait: fix('wait'), sleep: fix('sleep'), skip: fix('skip') },
  });
  return toyScene(play, { model });
}
