/** No slide holds a whole report, so the class marks it on paper and then compares with this. */
import { plain } from '../../components/kit/words/inline.ts';
import type { MarkingScene } from '../../components/marking/compile.ts';
import { UPTIME } from '../../components/dump/uptime.ts';
import { fitTable, tableHeight } from './fit.ts';
import { runsOf, styled } from './runs.ts';
import { shortened } from './shorten.ts';
import { BODY, type Slide, type TableRow } from './slide.ts';
import { label, SIZES } from './table-slides.ts';

/** A line of this many characters stays on one row, in type of this size. */
const COLUMNS = 78;
const SIZE = 16;

export function markingSlide({ title, ask, lines, groups }: MarkingScene): Slide {
  const explained = groups.map(({ matters, rows: [first = 0], why, claim }): TableRow => {
    const text = (lines[first] ?? '').replace(UPTIME, '$2').trim();
    return {
      label: matters ? label('Matters', 'focus') : label('Noise'),
      paragraphs: [styled(shortened([{ text }], COLUMNS), { mono: true }), runsOf(why, claim)],
      fill: matters ? 'focus-wash' : undefined,
    };
  });
  // Where the reasons would make the type too small, only the notes have them.
  const rows =
    tableHeight(explained, BODY.width, SIZES.least) <= BODY.height
      ? explained
      : explained.map((row) => ({ ...row, paragraphs: row.paragraphs.slice(0, 1) }));
  return {
    title: runsOf(title),
    shapes: [fitTable(rows, BODY, SIZE)],
    notes: [
      `This slide is the answer. Before you show it, hand out the report and ask: ${plain(ask)}`,
      ...groups.map(({ why }, index) => `Row ${index + 1}: ${plain(why)}`),
    ],
  };
}
