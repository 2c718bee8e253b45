import type { Draw, Layout } from '../../drawing/picture.ts';
import type { DataOf, SteppedName } from './scene.ts';

/** Loaded on demand, so that a page pays only for the figures that the reader reaches. */
const LAYOUTS: {
  [Name in SteppedName]: (data: DataOf[Name]) => Promise<{ layout: Layout<DataOf[Name]> }>;
} = {
  diagram: () => import('../diagram/layout.ts'),
  disassembly: () => import('../disassembly/layout.ts'),
  flow: () => import('../flow/layout.ts'),
  lifetime: () => import('../lifetime/layout.ts'),
  memory: () => import('../memory/layout.ts'),
  stack: ({ method }) =>
    method === 'none' ? import('../stack/bars-layout.ts') : import('../stack/memory-layout.ts'),
  timeline: () => import('../timeline/layout.ts'),
  waits: () => import('../waits/layout.ts'),
  walk: () => import('../walk/layout.ts'),
};

export async function loadDrawing<Name extends SteppedName>({
  kind,
  data,
}: {
  kind: Name;
  data: DataOf[Name];
}): Promise<Draw> {
  const { layout } = await LAYOUTS[kind](data);
  return (position, viewport) => layout(data, position, viewport);
}
