// Judges a measurement. Each fault is a sentence that quotes the text concerned.
import type { Locator } from 'playwright-core';
import { measured, type Box, type Clip, type Measurement, type Word } from './measure.ts';

const SMALLEST_TEXT = 12;
/** Glyphs may touch, and boxes are rounded, by this many pixels. */
const SLACK = 1;

export async function faultsIn(scope: Locator): Promise<string[]> {
  return layoutFaults(await measured(scope));
}

export function layoutFaults(
  { words, clips, sidewaysScroll }: Measurement,
  smallest = SMALLEST_TEXT,
): string[] {
  if (words.length === 0) return ['no text is showing'];
  const faults = [
    ...words.flatMap((word) => smallText(word, smallest)),
    ...words.flatMap((word) => clippedText(word, clipsOf(word, clips))),
    ...overlappingText(words, clips),
    ...(sidewaysScroll > 0 ? [`the page scrolls sideways by ${sidewaysScroll} px`] : []),
  ];
  return [...new Set(faults)];
}

function smallText(word: Word, smallest: number): string[] {
  const size = Number(word.size.toFixed(1));
  return size < smallest ? [`${quote(word)} is only ${size} px`] : [];
}

function clippedText(word: Word, clips: Clip[]): string[] {
  // Whatever lies around a scroller only hides what the reader can scroll to.
  const clip = clips.find(({ box, scrolls }) => scrolls || !contains(box, word.ink));
  return clip && !clip.scrolls ? [`${quote(word)} is clipped by ${clip.name}`] : [];
}

function overlappingText(words: Word[], clips: Clip[]): string[] {
  const downwards = words.toSorted((a, b) => a.ink.top - b.ink.top);
  const faults: string[] = [];
  let above: Word[] = [];
  for (const word of downwards) {
    above = above.filter((other) => other.ink.bottom > word.ink.top);
    for (const other of above) {
      if (collide(other, word, clips)) faults.push(`${quote(other)} overlaps ${quote(word)}`);
    }
    above.push(word);
  }
  return faults;
}

/** Words in one scroller can collide out of sight; words in different ones only where both show. */
function collide(a: Word, b: Word, clips: Clip[]): boolean {
  if (a.turned && b.turned && a.text === b.text) return false;
  const apart = clips.filter((_, index) => a.clips.includes(index) !== b.clips.includes(index));
  const { left, right, top, bottom } = [a.ink, b.ink, ...apart.map(({ box }) => box)].reduce(meet);
  return right - left > SLACK && bottom - top > SLACK;
}

function clipsOf(word: Word, clips: Clip[]): Clip[] {
  return word.clips.flatMap((index) => clips[index] ?? []);
}

function meet(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

function contains(outer: Box, inner: Box): boolean {
  return (
    inner.left >= outer.left - SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.bottom <= outer.bottom + SLACK
  );
}

function quote({ text }: Word): string {
  return `"${text.length > 60 ? `${text.slice(0, 59)}…` : text}"`;
}
