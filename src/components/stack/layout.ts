import type { Layout } from '../../drawing/picture.ts';
import { layout as bars } from './bars-layout.ts';
import { layout as memory } from './memory-layout.ts';
import type { StackData } from './scene.ts';

/** Both pictures. A lesson's page loads only the one that its stack needs. */
export const layout: Layout<StackData> = (data, position, viewport) =>
  (data.method === 'none' ? bars : memory)(data, position, viewport);
