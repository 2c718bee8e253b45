/** All that a report needs in order to be stepped and explained. It draws stacks and waits. */
import { definePlayer } from '../../components/kit/player/element.ts';
import { watchPopups } from '../../components/prose/popups.ts';
import { layout as stack } from '../../components/stack/layout.ts';
import type { StackData } from '../../components/stack/scene.ts';
import { layout as waits } from '../../components/waits/layout.ts';
import type { WaitsData } from '../../components/waits/scene.ts';

type Scene = { kind: 'stack'; data: StackData } | { kind: 'waits'; data: WaitsData };

watchPopups();
definePlayer(
  async ({ kind, data }: Scene) =>
    (position, viewport) =>
      kind === 'stack' ? stack(data, position, viewport) : waits(data, position, viewport),
);
