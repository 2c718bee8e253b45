import { expect, it } from 'vitest';
import { createMachine, defineModel, type Kernel } from '../../../model/index.ts';
import { findGrowth } from './growth.ts';

interface State {
  count: number;
  log: string[];
  text: string;
}

function growthOf(round: (state: State, kernel: Kernel) => unknown) {
  const line = { code: '', label: '' };
  const model = defineModel<State>({
    lanes: { loop: 'Loop' },
    simplifications: [],
    build: () => ({
      state: { count: 0, log: [], text: 'a' },
      queues: { mail: {} },
      threads: [
        {
          id: 'loop',
          lines: [
            { ...line, id: 'work', run: (state, kernel) => void round(state, kernel) },
            { ...line, id: 'again', run: () => 'work' },
          ],
        },
      ],
    }),
  });
  return findGrowth(createMachine(model, { setup: {}, changes: [] }));
}

it.each<[string, Parameters<typeof growthOf>[0]]>([
  ['state.count', (state) => state.count--],
  ['state.log', (state) => state.log.push('x')],
  ['state.text', (state) => (state.text += state.text)],
  ['the queue "mail"', (_, kernel) => kernel.send('mail', 'hello')],
])('names %s when it grows, and the loop that grows it', (part, round) => {
  expect(growthOf(round)).toEqual({
    loop: ['loop.work', 'loop.again'],
    parts: [expect.stringContaining(`${part} (`)],
  });
});

it('lets a counter be that wraps or stops', () => {
  expect(growthOf((state) => (state.count = (state.count + 1) % 7))).toBeUndefined();
  expect(growthOf((state) => (state.count = Math.min(state.count + 1, 100)))).toBeUndefined();
});
