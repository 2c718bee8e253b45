/** All that a report needs in order to be stepped and explained. Its only stepped kind is the stack. */
import '../../components/prose/popups.ts';
import { definePlayer } from '../../components/kit/player/element.ts';
import { layout } from '../../components/stack/layout.ts';
import type { StackData } from '../../components/stack/scene.ts';

definePlayer(
  async ({ data }: { data: StackData }) =>
    (position, viewport) =>
      layout(data, position, viewport),
);
