import {
  DASHED,
  group,
  line,
  compact,
  rect,
  text,
  type Box,
  type Mark,
} from '../../drawing/marks.ts';
import { fits, textWidth, truncate } from '../../drawing/text.ts';
import type { Field, MemoryObject } from './scene.ts';

/** Prose in a value's place, such as "unknown", is not set like a value. */
function isCode(value: string): boolean {
  return !value.includes(' ') && /[\d_>[&]|^[A-Z]+$/.test(value);
}

function fieldMark(field: Field, object: MemoryObject, box: Box, size: number): Mark {
  const { width, height } = box;
  const hue = field.state === 'fault' ? 'fault' : field.state === 'lit' ? 'focus' : null;
  const style = {
    size,
    halo: object.state === 'freed' && !hue,
    fill: hue ?? (field.state === 'dim' ? 'muted' : 'ink'),
  } as const;
  const name = { ...style, mono: !field.name.includes(' ') };
  const value = { ...style, mono: isCode(field.value), anchor: 'end' } as const;
  const y = height / 2;
  return group(field.id, box, [
    hue &&
      rect(
        'tint',
        { x: 1, y: 0.5, width: width - 2, height: height - 1.5 },
        { fill: `${hue}-wash` },
      ),
    line('rule', { x: 1, y: 0 }, { x: width - 1, y: 0 }, { stroke: 'rule' }),
    field.offset !== '' &&
      text('offset', { x: -6, y }, field.offset, {
        size: 12,
        mono: true,
        anchor: 'end',
        halo: true,
        fill: 'muted',
      }),
    text(
      'name',
      { x: 9, y },
      truncate(field.name, width - 26 - textWidth(field.value, value), name),
      name,
    ),
    // A new value is a new mark, so it fades in.
    field.value !== '' && text(`value-${field.value}`, { x: width - 9, y }, field.value, value),
  ]);
}

export function objectMark(object: MemoryObject, box: Box, rowHeight: number, size: number): Mark {
  const { label, note, state, fields } = object;
  const { width } = box;
  const title = {
    size: size + 1,
    bold: true,
    fill: state === 'foreign' ? 'muted' : 'ink',
  } as const;
  const aside = state === 'freed' ? 'freed' : note;
  const asideStyle = { size, mono: isCode(aside), anchor: 'end', fill: 'muted' } as const;
  const outline = { ...box, x: 0, y: 0 };
  const y = rowHeight / 2;
  return group(
    object.id,
    box,
    compact([
      rect('ground', outline, {
        rx: 4,
        fill: state === 'freed' ? 'hatch' : state === 'foreign' ? 'wash' : 'surface',
      }),
      rect('head', { ...outline, height: rowHeight }, { rx: 4, fill: 'wash' }),
      text('label', { x: 9, y }, truncate(label, width - 18, title), title),
      aside !== '' &&
        fits(aside, width - 28 - textWidth(label, title), asideStyle) &&
        text('note', { x: width - 9, y }, aside, asideStyle),
      ...fields.map((field, index) =>
        fieldMark(
          field,
          object,
          { x: 0, y: (index + 1) * rowHeight, width, height: rowHeight },
          size,
        ),
      ),
      rect('outline', outline, {
        rx: 4,
        stroke: state === 'foreign' ? 'faint' : 'muted',
        ...(state === 'inferred' && DASHED),
      }),
    ]),
  );
}
