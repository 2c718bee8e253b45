/** The replay on a wide screen: names on the left, the chart, and the present moment beside it. */
import { actorHue } from '../../../drawing/hues.ts';
import { compact, text, type Mark } from '../../../drawing/marks.ts';
import { PADDING } from '../../../drawing/picture.ts';
import { textWidth } from '../../../drawing/text.ts';
import { chartMarks } from './layers.ts';
import { drawingOf, type Moment } from './moment.ts';
import { isBlamed } from './objects.ts';
import { panelMarks } from './panel.ts';
import { CODE, outcomeShown, WORDS, type Drawing } from './plan.ts';
import { laneRules, restingMarks } from './resting.ts';
import { leastWidth } from './spacing.ts';
import { BAR, widePlan } from './wide-plan.ts';

const PAD = PADDING.wide;
const NAME = { size: 14, bold: true } as const;
const NARROWEST_PANEL = 250;
const PANEL_SHARE = 0.3;

function nameMarks(drawing: Drawing): Mark[] {
  const { chart, cast, plan } = drawing;
  const lanes = cast.map(({ lane }) => {
    const at = { x: PAD, y: plan.level(lane, 0)[0] + BAR / 2 };
    return text(`lane-${lane}-name`, at, chart.lanes[lane] ?? '', {
      ...NAME,
      fill: actorHue(lane),
    });
  });
  const rows = chart.rows.map((row, index) => {
    const [top = 0, bottom = 0] = plan.rows[index] ?? [];
    const fill = isBlamed(drawing, row) ? 'fault' : 'ink';
    return text(`row-${index}-name`, { x: PAD, y: (top + bottom) / 2 }, row.label, {
      ...WORDS,
      fill,
    });
  });
  return [...lanes, ...rows];
}

/** The word under the "now" line, which at the end says how the run came out. */
function nowLabel(drawing: Drawing): Mark {
  const outcome = outcomeShown(drawing);
  const fill = outcome?.failed ? 'fault' : outcome ? 'ink' : 'muted';
  const at = { x: outcome ? 4 : 0, y: drawing.plan.across[1] + 9 };
  const anchor = outcome ? 'end' : 'middle';
  return text('label', at, outcome?.label ?? 'now', {
    ...WORDS,
    fill,
    bold: Boolean(outcome),
    anchor,
  });
}

function panelWidth({ listings }: Moment, width: number): number {
  if (!listings) return 0;
  const longest = Math.max(
    ...Object.values(listings)
      .flat()
      .map((row) => textWidth(row, CODE)),
  );
  return Math.round(
    Math.min(
      Math.max(longest + 14, NARROWEST_PANEL + 30),
      Math.max(NARROWEST_PANEL, width * PANEL_SHARE),
    ),
  );
}

export function wideMarks(moment: Moment, width: number, height: number): Mark[] {
  const { cast, listings, resting } = moment;
  const { lanes, rows } = moment.chart;
  const names = [
    ...cast.map(({ lane }) => textWidth(lanes[lane] ?? '', NAME)),
    ...rows.map(({ label }) => textWidth(label, WORDS)),
  ];
  const panel = panelWidth(moment, width);
  const along = [
    Math.round(PAD + Math.max(...names) + 12),
    width - PAD - (panel && panel + 22),
  ] as const;
  const drawing = drawingOf(
    moment,
    (chart) => leastWidth(chart) <= along[1] - along[0],
    (chart, growing) => widePlan(chart, cast, along, height, growing),
  );
  const { skipped } = drawing;
  const earlier = `${skipped} earlier`;
  const riders = [nowLabel(drawing), ...restingMarks(drawing, resting ?? [])];
  const area = { x: width - PAD - panel, y: 0, width: panel, height };
  return compact([
    ...chartMarks(drawing, riders, listings && panelMarks(drawing, listings, area)),
    ...(resting ? laneRules(drawing) : []),
    ...nameMarks(drawing),
    skipped > 0 &&
      text('earlier', { x: PAD, y: height - 11 }, earlier, { ...WORDS, fill: 'muted' }),
  ]);
}
