import {
  atOrigin,
  DASHED,
  group,
  line,
  path,
  rect,
  round,
  text,
  type Box,
  type Mark,
  type TextStyle,
} from '../../drawing/marks.ts';
import { fits, textWidth, truncate } from '../../drawing/text.ts';
import { namesOf } from './geometry.ts';
import type { MemoryField, MemoryObject } from './scene.ts';

/** Only values that look like code are set in the fixed-width font, and not "unknown", say. */
function isCode(value: string): boolean {
  return !value.includes(' ') && /[\d_>[&]|^[A-Z]+$/.test(value);
}

function hueOf({ state }: MemoryField): 'fault' | 'focus' | null {
  return state === 'fault' ? 'fault' : state === 'lit' ? 'focus' : null;
}

/** Joins a union's names, and points at their one value. */
function brace(x: number, height: number): Mark {
  const arm = height / 2 - 15;
  const outline = `M${round(x)},5q5,0 5,5v${arm}q0,5 5,5q-5,0 -5,5v${arm}q0,5 -5,5`;
  return path('brace', outline, { stroke: 'muted' });
}

/** One cell, which in a union is a row high for each name. `row` is its first row. */
function fieldMark(field: MemoryField, object: MemoryObject, row: Box, size: number): Mark {
  const names = namesOf(field, object.fields);
  const isUnion = names.length > 1;
  const [width, height] = [row.width, names.length * row.height];
  const inUse = names.find(hueOf) ?? field;
  const hue = hueOf(inUse);
  const styleOf = (each: MemoryField): TextStyle => ({
    size,
    halo: object.state === 'freed' && !hue,
    fill: hueOf(each) ?? (each.state === 'dim' ? 'muted' : 'ink'),
  });
  const value = { ...styleOf(inUse), mono: isCode(field.value), anchor: 'end' } as const;
  const offset = { size: 12, mono: true, anchor: 'end', halo: true, fill: 'muted' } as const;
  const nameWidth = width - (isUnion ? 40 : 26) - textWidth(field.value, value);
  const labels = names.map((each) => {
    const style = { ...styleOf(each), mono: !each.name.includes(' ') };
    return { words: truncate(each.name, nameWidth, style), style };
  });
  const widest = Math.max(...labels.map(({ words, style }) => textWidth(words, style)));
  const inner = { x: 1, y: 0.5, width: width - 2, height: height - 1.5 };
  const y = height / 2;
  return group(field.id, row, [
    hue && rect('tint', inner, { fill: `${hue}-wash` }),
    line('rule', { x: 1, y: 0 }, { x: width - 1, y: 0 }, { stroke: 'rule' }),
    field.offset && text('offset', { x: -6, y }, field.offset, offset),
    ...labels.map(({ words, style }, index) =>
      text(`name${index || ''}`, { x: 9, y: (index + 0.5) * row.height }, words, style),
    ),
    isUnion && brace(14 + widest, height),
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
    ...fields.map(
      (field, index) =>
        field.bytes === field.id &&
        fieldMark(field, object, { ...row, y: (index + 1) * rowHeight }, size),
    ),
    rect('outline', outline, {
      rx: 4,
      stroke: state === 'foreign' ? 'faint' : 'muted',
      ...(state === 'inferred' && DASHED),
    }),
  ]);
}
