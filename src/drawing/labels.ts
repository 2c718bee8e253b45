/** Measures the text in a finished picture, to tell whether its layout is too cramped to read. */
import type { Box, Mark, Point } from './marks.ts';
import { overlaps } from './placement.ts';
import { textWidth } from './text.ts';

export interface LabelBox extends Box {
  text: string;
  size: number;
  mono: boolean;
}

/** Every visible mark, with its `x` and `y` taken from the picture's corner. */
function flattened(marks: readonly Mark[], origin: Point = { x: 0, y: 0 }): (Mark & Point)[] {
  return marks.flatMap((mark) => {
    const { attrs, children = [] } = mark;
    if (attrs.opacity === 0) return [];
    const [, dx = 0, dy = 0] = /translate\((.+?),(.+?)\)/.exec(String(attrs.transform)) ?? [];
    const at = { x: origin.x + Number(dx), y: origin.y + Number(dy) };
    if (children.length > 0) return flattened(children, at);
    return { ...mark, x: at.x + Number(attrs.x), y: at.y + Number(attrs.y) };
  });
}

export function labelsOf(marks: readonly Mark[]): LabelBox[] {
  return flattened(marks).flatMap(({ attrs, text, x, y }) => {
    if (!text?.trim()) return [];
    const size = Number(attrs['font-size']);
    const classes = String(attrs.class);
    const mono = classes.includes('mono');
    const width = textWidth(text, { size, mono, bold: classes.includes('bold') });
    const anchor = attrs['text-anchor'];
    const lead = anchor === 'end' ? width : anchor === 'middle' ? width / 2 : 0;
    return { text, size, mono, width, height: size, x: x - lead, y: y - size * 0.8 };
  });
}

function spills(label: Box, box: Box): boolean {
  return overlaps({ ...label, width: 1 }, box) && label.x + label.width > box.x + box.width;
}

/** Counts labels that are truncated, off the picture, on another label, or code outside its box. */
export function blemishes(marks: readonly Mark[], width: number): number {
  const labels = labelsOf(marks);
  const boxes = flattened(marks)
    .filter(({ tag }) => tag === 'rect')
    .map(({ x, y, attrs }) => ({ x, y, width: Number(attrs.width), height: Number(attrs.height) }));
  return labels.filter(
    (label, index) =>
      /\S…$/.test(label.text) ||
      label.x < 0 ||
      label.x + label.width > width ||
      (label.mono && boxes.some((box) => spills(label, box))) ||
      labels.slice(0, index).some((other) => overlaps(label, other)),
  ).length;
}
