/** Draws one column: its name, and its stack folded to rows. */
import { atOrigin, DASHED, group, rect, text } from '../../drawing/marks.ts';
import type { Attrs, Mark, TextStyle } from '../../drawing/marks.ts';
import type { Colour } from '../../drawing/palette.ts';
import { itemAt } from '../../drawing/picture.ts';
import { textWidth, truncate } from '../../drawing/text.ts';
import { INSET, LINE, lockWords, NAME, waitLines, WORDS } from './plan.ts';
import type { PlacedRow, Plan } from './plan.ts';
import type { WaitsData, WaitsStep } from './scene.ts';

export type Standing = 'circle' | 'bystander' | null;

export function standingAt(data: WaitsData, { concluded }: WaitsStep, column: number): Standing {
  if (!concluded) return null;
  if (data.circles.some((circle) => circle.includes(column))) return 'circle';
  return data.bystanders.includes(column) ? 'bystander' : null;
}

export function blockMarks(data: WaitsData, step: WaitsStep, plan: Plan, index: number): Mark {
  const column = itemAt(data.columns, index, 'column');
  const { box, rows } = itemAt(plan.blocks, index, 'column');
  const standing = standingAt(data, step, index);
  const hue = standing === 'bystander' ? undefined : column.hue;
  const ink: Colour = hue ?? (standing === 'bystander' ? 'muted' : 'ink');
  const wash: Colour = hue ? `${hue}-wash` : 'wash';
  const drawn = data.arrows.filter((_, at) => step.drawn.includes(at));
  const isAsked = data.arrows[step.asked ?? -1]?.from === index;
  const wait = isAsked ? 'for whom?' : (drawn.find(({ from }) => from === index)?.label ?? 'here');

  function rowMarks(row: PlacedRow): Mark {
    const { key, kind } = row;
    const waits = key === column.waitsAt;
    const isMarked = waits || drawn.some(({ to, row: end }) => to === index && end === key);
    const isOutlined = isMarked || kind === 'lock' || kind === 'gap';
    const outline: Attrs = {
      rx: kind === 'lock' ? row.box.height / 2 : 4,
      fill: waits ? wash : isOutlined ? 'surface' : 'wash',
      stroke: isMarked || kind === 'lock' ? ink : isOutlined ? 'faint' : 'none',
      'stroke-width': waits ? (isAsked ? 3 : 1.75) : 1,
      ...((row.inferred || (kind === 'gap' && !waits)) && DASHED),
    };
    const style: TextStyle =
      kind === 'frame'
        ? { size: plan.code, mono: true, bold: waits, fill: isMarked ? ink : 'ink' }
        : { ...WORDS, bold: kind === 'lock', fill: kind === 'lock' ? ink : 'muted' };
    const label = truncate(
      kind === 'lock' ? lockWords(row) : row.label,
      box.width - 2 * INSET,
      style,
    );
    const y = plan.pitch / 2 - 1;
    const lines = waits ? waitLines(wait, box.width) : [];
    return group(`row-${key}`, { x: 0, y: row.box.y - box.y }, [
      rect('box', atOrigin(row.box), outline),
      text('label', { x: INSET, y }, label, style),
      ...lines.map((line, at) =>
        text(`wait-${at}`, { x: INSET, y: y + (at + 1) * LINE }, line, { ...WORDS, bold: isAsked }),
      ),
    ]);
  }

  // A list has no room under a column, so its standing takes the place of its detail.
  const tag = plan.across ? null : standing;
  const aside = tag === 'circle' ? 'on the circle' : (tag ?? column.detail);
  const asideStyle: TextStyle = {
    ...WORDS,
    anchor: 'end',
    bold: tag !== null,
    fill: tag === 'circle' ? 'fault' : 'muted',
  };
  const name = truncate(column.name, box.width, NAME);
  const room = box.width - textWidth(name, NAME) - 8;
  const y = plan.head / 2 - 1;
  const block = group(`column-${index}`, box, [
    text('name', { x: 0, y }, name, { ...NAME, fill: ink }),
    room > 24 &&
      aside &&
      text('detail', { x: box.width, y }, truncate(aside, room, asideStyle), asideStyle),
    ...rows.map(rowMarks),
  ]);
  // The player takes a press on a column for a press on its button.
  if (step.asked !== null) block.attrs['data-answer'] = index;
  return block;
}
