/** Beside the wide chart: the code that runs, and its stack, level with the failing lane's. */
import {
  compact,
  DASHED,
  HEADING,
  line,
  moving,
  path,
  rect,
  text,
  type Box,
  type Mark,
} from '../../../drawing/marks.ts';
import { fits, textWidth, truncate } from '../../../drawing/text.ts';
import { counted } from '../../kit/words/counted.ts';
import { pinKey } from './pins.ts';
import type { Drawing } from './plan.ts';
import { codeMarks, sliceOf, stackMarks, type Listings, type Slice } from './slice.ts';
import { isInferred } from './stacks.ts';
import { BAR, PITCH } from './wide-plan.ts';

const CODE_TOP = 30;
const CODE_PITCH = 19;
const DASH_KEY = 'not in the trace';

function headingOf({ report, event, rows }: Slice): string {
  if (!report) return 'Its stack at this moment';
  if (report.modelled) return 'Its stack at the crash';
  if (report.reconstructed) return 'Its stack is the one that we reconstructed';
  const source =
    event.tone === 'warning' ? 'warning' : event.tone === 'stuck' ? 'report' : 'crash report';
  const isMostlyOurs = rows.filter(({ site }) => !site).length * 2 >= rows.length;
  return isMostlyOurs
    ? `Its stack, beside the ${source}’s`
    : `Its stack is the one in the ${source}`;
}

function whereabouts({ event, time }: Slice, shown: number): string {
  if (shown === 0) return 'starts here';
  if (event.tone === 'stuck') return 'waits here';
  return time < shown - 1 ? 'at the warning' : 'is here';
}

/** Joins each bar of the chart to its row of the report. */
function ties({ plan }: Drawing, slice: Slice, boxOf: (index: number) => Box): Mark[] {
  return slice.rows.flatMap(({ call, site }, index) => {
    const [from, to] = [plan.calls.find(({ id }) => id === call?.id)?.box, boxOf(index)];
    if (!from || !site) return [];
    const route = `M${from.x + from.width},${from.y + BAR / 2}H${to.x - 16}L${to.x},${to.y + BAR / 2}`;
    const hue = index === 0 ? 'fault' : slice.hue;
    const tie = path(`tie-${index}`, route, {
      stroke: hue,
      'stroke-width': 7,
      'stroke-opacity': 0.18,
    });
    return moving(tie, { during: [0.75, 1] });
  });
}

function dashKey(drawing: Drawing, right: number, y: number): Mark[] {
  if (!drawing.plan.calls.some((call) => isInferred(drawing, call))) return [];
  const style = { ...HEADING, size: 12, anchor: 'end' } as const;
  const x = right - textWidth(DASH_KEY, style) - 25;
  return [
    rect('key', { x, y: y - 5, width: 19, height: 10 }, { rx: 2, stroke: 'muted', ...DASHED }),
    text('key-label', { x: right, y }, DASH_KEY, style),
  ];
}

export function panelMarks(drawing: Drawing, listings: Listings, area: Box): Mark[] {
  const { chart, cast, plan, shown } = drawing;
  const { x, width } = area;
  const most = Math.max(...cast.map(({ calls }) => calls));
  // One row is kept spare, for a frame of the report that the model leaves out.
  const slots = most && most + 1;
  const slice = sliceOf(drawing, slots);
  if (!slice) return [];
  const [base] = plan.level(cast.at(-1)?.lane ?? 0, 0);
  const boxOf = (index: number): Box => {
    const y = base - (slice.rows.length - 1 - index) * PITCH;
    return { x, y, width, height: BAR };
  };
  const heading = (key: string, y: number, words: string, strong = false): Mark => {
    const style = strong ? ({ ...HEADING, fill: 'ink', bold: true } as const) : HEADING;
    return text(key, { x, y }, truncate(words, width, style), style);
  };
  const lane = chart.lanes[slice.event.lane];
  const codeEnd = slots ? base - (slots - 1) * PITCH - 30 : area.height - 10;
  const firstRow = { x, y: CODE_TOP, width, height: CODE_PITCH };
  // Under a frame that the report lacks, its other rows could belong on either side.
  const isUnplaced = slice.report && !slice.rows.at(-1)?.site;
  const rest = isUnplaced
    ? `${slice.older} more in the trace`
    : counted(slice.older, 'older frame');
  const [older, foot] = [slice.older ? rest : '', base + BAR + 13];
  const here = whereabouts(slice, shown);
  const hasPinKey = chart.rows.length > 0 && fits(`${lane} ${here}`, width - 106, HEADING);
  return compact([
    line('panel-rule', { x: x - 12, y: 8 }, { x: x - 12, y: area.height - 8 }, { stroke: 'rule' }),
    heading('code-heading', 16, `${lane} ${here}`),
    ...(hasPinKey ? pinKey({ x: x + width, y: 16 }) : []),
    ...codeMarks(slice, listings, firstRow, Math.floor((codeEnd - CODE_TOP) / CODE_PITCH)),
    slice.rows.length > 0 &&
      heading('stack-heading', boxOf(0).y - 13, headingOf(slice), slice.report !== undefined),
    ...ties(drawing, slice, boxOf),
    ...stackMarks(drawing, slice, boxOf),
    older && heading('older', foot, older),
    ...(fits(`99 older frames${DASH_KEY}`, width - 22, HEADING)
      ? dashKey(drawing, x + width, foot)
      : []),
  ]);
}
