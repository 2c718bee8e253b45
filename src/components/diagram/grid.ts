import type { Box } from '../../drawing/marks.ts';
import { NARROW_HEIGHT, PADDING, type Viewport } from '../../drawing/picture.ts';
import type { DiagramData, DiagramNode } from './scene.ts';

export interface Grid {
  height: number;
  boxOf(node: DiagramNode): Box;
}

/** Room around the nodes for a group's outline, and above them for its name. */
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
  const [top, bottom] = [
    (wide ? 22 : 10) + (grouped ? GROUP_MARGIN.top : 0),
    (wide ? 22 : 8) + (grouped ? GROUP_MARGIN.side : 0),
  ];
  const gap = GAP[!wide && columns > 2 ? 'crowded' : mode];
  const nodeWidth = Math.min(240, (width - 2 * side - (columns - 1) * gap) / columns);
  const nodeHeight = wide ? 84 : rows > 3 ? 48 : 64;
  const across = Math.min(
    nodeWidth + 220,
    (width - 2 * side - nodeWidth) / Math.max(1, columns - 1),
  );
  const down = Math.min(
    nodeHeight + 74,
    wide ? Infinity : (NARROW_HEIGHT - top - bottom - nodeHeight) / Math.max(1, rows - 1),
  );
  const left = (width - nodeWidth - (columns - 1) * across) / 2;
  return {
    height: Math.round(top + (rows - 1) * down + nodeHeight + bottom),
    boxOf(node) {
      const [column, row] = cell(node);
      return {
        x: left + column * across,
        y: top + row * down,
        width: nodeWidth,
        height: nodeHeight,
      };
    },
  };
}
