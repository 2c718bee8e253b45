import type { Layout } from '../../drawing/picture.ts';
import { matchPicture } from './match-picture.ts';
import { runPicture } from './run-picture.ts';
import type { DisassemblyData } from './scene.ts';

export const layout: Layout<DisassemblyData> = (data, { step }, viewport) =>
  data.mode === 'match' ? matchPicture(data, step, viewport) : runPicture(data, step, viewport);
