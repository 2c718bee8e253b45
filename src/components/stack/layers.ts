/** Brackets and names the runs of frames that share a layer. */
import { centredLines, path, type Mark } from '../../drawing/marks.ts';
import { wrap } from '../../drawing/text.ts';
import { layersOf, type FrameBlock } from './blocks.ts';
import type { StackData } from './scene.ts';

/** The narrowest left margin that holds the layers' names. */
export const LAYER_GUTTER = 78;

export function layerMarks(
  data: StackData,
  column: { x: number; gutter: number; size: number },
  blocks: readonly FrameBlock[],
): Mark[] {
  return layersOf(data.frames).flatMap(({ name, first, last }) => {
    const own = blocks.filter((block) => block.first >= first && block.last <= last);
    const [top, bottom] = [own[0], own.at(-1)];
    if (!top || !bottom || top.summary) return [];
    const height = bottom.y + bottom.height - top.y;
    const style = { size: column.size, anchor: 'end', bold: true, fill: 'muted' } as const;
    const lines = wrap(name, column.gutter - 16, style, Math.max(1, Math.floor(height / 17)));
    const bracket = `M${Math.round(column.x - 4)},${Math.round(top.y + 2)}h-5v${Math.round(height - 4)}h5`;
    const at = { x: column.x - 15, y: top.y + height / 2 };
    return [
      path(`bracket-${first}`, bracket, { stroke: 'muted' }),
      ...centredLines(`layer-name-${first}`, at, lines, style),
    ];
  });
}
