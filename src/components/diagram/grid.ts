import type { Box } from '../../drawing/marks.ts';
import { NARROW_HEIGHT, PADDING, type Viewport } from '../../drawing/picture.ts';
import type { DiagramData, DiagramNode } from './compile.ts';

export interface Grid {
  height: number;
  boxOf(node: DiagramNode): Box;
}

/** From a group's nodes to its outline. The top margin also holds the group's name. */
export const GROUP_MARGIN = { side: 10, top: 28 };
const GAP = { wide: 140, slide: 100, narrow: 44, crowded: 22 };

export function gridFor({ steps, groups }: DiagramData, { width, mode }: Viewport): Grid {
  const wide = mode !== 'narrow';
  const cell = ({ at }: DiagramNode): [number, number] => (wide ? at : [at[1], at[0]]);
  const cells = (steps[0]?.nodes ?? []).map(cell);
  const columns = 1 + Math.max(...cells.map(([column]) => column));
  const rows = 1 + Math.max(...cells.map(([, row]) => row));

  const grouped = groups.length > 0;
  const side = PADDING[mode] + (grouped ? GROUP_MARGIN.side : 0);
  const top = (wide ? 22 : 10) + (grouped ? GROUP_MARGIN.top : 0);
  const bottom = (wide ? 22 : 8) + (grouped ? GROUP_MARGIN.side : 0);
  const gap = GAP[!wide && columns > 2 ? 'crowded' : mode];
  const usable = width - 2 * side;
  const nodeWidth = Math.min(240, (usable - (columns - 1) * gap) / columns);
  const nodeHeight = wide ? 84 : rows > 3 ? 48 : 64;
  const across = Math.min(nodeWidth + 220, (usable - nodeWidth) / Math.max(1, columns - 1));
  const down = Math.min(
    nodeHeight + 74,
    wide ? Infinity : (NARROW_HEIGHT - top - bottom - nodeHeight) / Math.max(1, rows - 1),
  );
  const left = (width - nodeWidth - (columns - 1) * across) / 2;
  return {
    height: Math.round(top + (rows - 1) * down + nodeHeight + bottom),
    boxOf(node) {
      const [column, row] = cell(node);
      const corner = { x: left + column * across, y: top + row * down };
      return { ...corner, width: nodeWidth, height: nodeHeight };
    },
  };
}
