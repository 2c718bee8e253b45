import {
  atOrigin,
  DASHED,
  group,
  line,
  rect,
  text,
  type Box,
  type Mark,
} from '../../drawing/marks.ts';
import { fits, textWidth, truncate } from '../../drawing/text.ts';
import type { MemoryField, MemoryObject } from './scene.ts';

/** Only values that look like code are set in the fixed-width font, and not "unknown", say. */
function isCode(value: string): boolean {
  return !value.includes(' ') && /[\d_>[&]|^[A-Z]+$/.test(value);
}

function fieldMark(field: MemoryField, object: MemoryObject, box: Box, size: number): Mark {
  const { width, height } = box;
  const hue = field.state === 'fault' ? 'fault' : field.state === 'lit' ? 'focus' : null;
  const style = {
    size,
    halo: object.state === 'freed' && !hue,
    fill: hue ?? (field.state === 'dim' ? 'muted' : 'ink'),
  } as const;
  const name = { ...style, mono: !field.name.includes(' ') };
  const value = { ...style, mono: isCode(field.value), anchor: 'end' } as const;
  const offset = { size: 12, mono: true, anchor: 'end', halo: true, fill: 'muted' } as const;
  const nameWidth = width - 26 - textWidth(field.value, value);
  const inner = { x: 1, y: 0.5, width: width - 2, height: height - 1.5 };
  const y = height / 2;
  return group(field.id, box, [
    hue && rect('tint', inner, { fill: `${hue}-wash` }),
    line('rule', { x: 1, y: 0 }, { x: width - 1, y: 0 }, { stroke: 'rule' }),
    field.offset && text('offset', { x: -6, y }, field.offset, offset),
    text('name', { x: 9, y }, truncate(field.name, nameWidth, name), name),
    // The value is part of the key, so that a new one fades in.
    field.value && text(`value-${field.value}`, { x: width - 9, y }, field.value, value),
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
  const outline = atOrigin(box);
  const row = { ...outline, height: rowHeight };
  const y = rowHeight / 2;
  return group(object.id, box, [
    rect('ground', outline, {
      rx: 4,
      fill: state === 'freed' ? 'hatch' : state === 'foreign' ? 'wash' : 'surface',
    }),
    rect('head', row, { rx: 4, fill: 'wash' }),
    text('label', { x: 9, y }, truncate(label, width - 18, title), title),
    aside &&
      fits(aside, width - 28 - textWidth(label, title), asideStyle) &&
      text('note', { x: width - 9, y }, aside, asideStyle),
    ...fields.map((field, index) =>
      fieldMark(field, object, { ...row, y: (index + 1) * rowHeight }, size),
    ),
    rect('outline', outline, {
      rx: 4,
      stroke: state === 'foreign' ? 'faint' : 'muted',
      ...(state === 'inferred' && DASHED),
    }),
  ]);
}
