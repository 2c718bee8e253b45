/** A small invented lesson for tests to break in one way at a time. */
import { defineModel, type Model } from '../../../model/index.ts';
import { faultsIn } from '../../../model/faults.ts';
import type { Figure } from './kind.ts';
import { materialsOf, type Sources } from './materials.ts';

export const CRASH = `ChildEBP RetAddr  Args to Child
a0001000 b0002020 00000000 c0000010 00000001 toy!read_it+0x10
a0001040 b0003030 c0000010 00000002 00000003 toy!work+0x20
a0001050 00000000 00000000 00000000 00000000 nt!Start+0x30
`;

export function toyModel(failsIn = 'read_it', reportedIn = 'read_it'): Model {
  return defineModel({
    lanes: { reader: 'Reader', owner: 'Owner' },
    reported: { kind: 'freed', in: reportedIn },
    simplifications: ['There is one buffer.'],
    build: () => ({
      state: {},
      objects: { buffer: { label: 'buffer', live: true } },
      threads: [
        {
          id: 'reader',
          calls: ['work', failsIn],
          lines: [
            {
              id: 'read',
              code: 'read(buffer);',
              label: 'read',
              run: (_, kernel) => kernel.use('buffer'),
            },
          ],
        },
        {
          id: 'owner',
          lines: [
            {
              id: 'free',
              code: 'free(buffer);',
              label: 'free',
              run: (_, kernel) => kernel.free('buffer'),
            },
          ],
        },
      ],
    }),
  });
}

interface Contents {
  /** By name. */
  texts?: Record<string, string>;
  model?: Model;
}

export function toySources({
  texts = { 'crash.txt': CRASH },
  model = toyModel(),
}: Contents = {}): Sources {
  const path = 'content/cases/toy';
  const files = Object.entries(texts).map(([name, text]) => [`${path}/${name}`, text] as const);
  return { path, texts: Object.fromEntries(files), model };
}

export function toyScene<Scene>(figure: Figure<Scene>, contents?: Contents): Scene {
  return figure.compile(materialsOf(toySources(contents)));
}

/** The lines of the error that `work` throws. */
export function faultsOf(work: () => unknown): string[] {
  try {
    work();
    return [];
  } catch (error) {
    return faultsIn(error);
  }
}
