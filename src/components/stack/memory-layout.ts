/** A stack with addresses: the rows as printed, beside the frames in memory. */
import { pathOf, sweep } from '../../drawing/curve.ts';
import { HEADING, moving, path, compact, round, text, type Mark } from '../../drawing/marks.ts';
import {
  NARROW_HEIGHT,
  PADDING,
  type Layout,
  type Picture,
  type Viewport,
} from '../../drawing/picture.ts';
import { textWidth } from '../../drawing/text.ts';
import { blocksFor, dividersHeight, layersOf, type FrameBlock } from './blocks.ts';
import { columnMarks, SETTLE, type Column } from './column.ts';
import { LAYER_GUTTER } from './layers.ts';
import { footerMarks, panelMarks } from './notes.ts';
import { bannerMarks, needsSecondLine, rowY, SECOND_LINE, tableMarks, type Table } from './rows.ts';
import type { StackStep, StackData } from './scene.ts';
import { sourceOf, stepAt } from './step.ts';

const DURATION = 1200;
const MOST_ROWS = 18;
const PANEL_HEIGHT = 96;
/** Enough for two whole frames, with a folded block above and below them. */
const LEAST_SLIDE_HEIGHT = 320;
/** The height that the table needs for all but its rows. */
const AROUND_ROWS = 70 + SECOND_LINE;

const MEMORY = 'The stack in memory, newest on top';

/** The blue band from the printed row in focus to its frame. */
function ribbon(table: Table, column: Column, block: FrameBlock, row: number): Mark {
  const half = Math.min(table.pitch, 26) / 2;
  const y = rowY(table, row);
  const foot = y + half + (table.opened === null ? 0 : SECOND_LINE);
  const [left, right] = [table.x + table.width + 4, column.x - 76];
  const upper = pathOf(sweep({ x: left, y: y - half }, { x: right, y: block.y }));
  const lower = pathOf(sweep({ x: right, y: block.y + block.height }, { x: left, y: foot }));
  const edge = round(column.x + 4);
  const d = `${upper}H${edge}V${round(block.y + block.height)}${lower.replace('M', 'L')}H${table.x - 8}V${round(y - half)}Z`;
  return moving(path('ribbon', d, { fill: 'focus-wash' }), { during: SETTLE });
}

/** Just wide enough for the longest name, and for "fault" beside the one that failed. */
function slideColumnWidth({ frames, fault }: StackData): number {
  const widths = frames.map(
    ({ name }, index) => textWidth(name, { size: 13, mono: true }) + (index === fault ? 58 : 18),
  );
  return Math.min(300, Math.ceil(Math.max(236, ...widths)));
}

/** A slide is packed closer, and has no panel of notes, since the speaker says those. */
function wide(data: StackData, step: StackStep, viewport: Viewport): Picture {
  const { width } = viewport;
  const pad = PADDING.wide;
  const isSlide = viewport.mode === 'slide';
  const slideHeight = Math.max(isSlide ? viewport.targetHeight : 0, LEAST_SLIDE_HEIGHT);
  const most = isSlide ? Math.floor((slideHeight - AROUND_ROWS) / 21) : MOST_ROWS;
  const count = Math.min(data.rows.length, most);
  const rowsHeight = isSlide ? Math.min(240, slideHeight - AROUND_ROWS) : 240;
  const pitch = Math.max(21, Math.min(30, Math.floor(rowsHeight / count)));
  const columnWidth = isSlide ? slideColumnWidth(data) : 300;
  const columnX = width - columnWidth - (isSlide ? 40 : 66);
  const tableWidth = columnX - (isSlide ? 108 : 132) - pad;
  const opens = needsSecondLine(data, tableWidth);
  const tableHeight = count * pitch + (opens ? SECOND_LINE : 0);
  const panelTop = 62 + Math.max(tableHeight, 210) + 12;
  const height = isSlide ? slideHeight : Math.max(panelTop + PANEL_HEIGHT, 52 + count * 24);
  const column: Column = {
    x: columnX,
    y: 38,
    width: columnWidth,
    height: height - 52,
    gutter: isSlide ? 108 : 130,
    reach: 30,
    size: 13,
  };
  const row = data.frames[step.current]?.row ?? 0;
  const first = Math.max(0, Math.min(row - Math.floor(count / 2), data.rows.length - count));
  const table: Table = {
    x: pad,
    y: 62,
    width: tableWidth,
    height: tableHeight,
    pitch,
    first,
    count,
    opened: opens ? row : null,
  };
  const blocks = blocksFor(data, step, column.y, column.height);
  const focus = blocks.find((block) => !block.summary && block.first === step.current);
  const partial =
    count < data.rows.length
      ? `: rows ${first + 1} to ${first + count} of ${data.rows.length}`
      : '';
  const marks = compact([
    text('source', { x: pad, y: 22 }, sourceOf(data) + partial, HEADING),
    text('memory', { x: column.x, y: 22 }, MEMORY, HEADING),
    step.phase !== 'overview' && focus && ribbon(table, column, focus, row),
    ...tableMarks(data, step, table),
    ...(isSlide ? [] : panelMarks(data, step, { ...table, y: height - PANEL_HEIGHT })),
    ...columnMarks(data, step, column, blocks),
  ]);
  return { height, marks, duration: DURATION };
}

function narrow(data: StackData, step: StackStep, width: number, still = false): Picture {
  const pad = PADDING.narrow;
  const height = still
    ? Math.max(NARROW_HEIGHT, 40 + data.frames.length * 24 + dividersHeight(data))
    : NARROW_HEIGHT;
  const overview = step.phase === 'overview';
  const named = overview && layersOf(data.frames).length > 0;
  const gutter = named ? LAYER_GUTTER : 64;
  const [top, bottom] = overview ? [30, height - 6] : [60, height - 58];
  const right = width - (overview ? pad : 28);
  const column: Column = {
    x: pad + gutter,
    y: top,
    width: right - pad - gutter,
    height: bottom - top,
    gutter: gutter + 8,
    reach: 17,
    size: 12,
  };
  const around = overview
    ? [text('memory', { x: pad, y: 16 }, MEMORY, HEADING)]
    : [
        ...bannerMarks(data, step, width, pad),
        ...footerMarks(data, step, { x: pad, y: bottom + 2, width: width - 2 * pad, height: 56 }),
      ];
  const blocks = blocksFor(data, step, top, column.height);
  const marks = [...around, ...columnMarks(data, step, column, blocks)];
  return { height, marks, duration: DURATION };
}

export const layout: Layout<StackData> = (data, position, viewport) => {
  const step = stepAt(data, position);
  return viewport.mode === 'narrow'
    ? narrow(data, step, viewport.width, viewport.still)
    : wide(data, step, viewport);
};
