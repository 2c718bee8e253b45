import type { Mark } from './marks.ts';

/** The two pictures that a page holds, of which CSS shows one. */
export type ScreenMode = 'wide' | 'narrow';
type Mode = ScreenMode | 'slide';

export type Viewport =
  | {
      mode: ScreenMode;
      width: number;
      /** For print or a page without script: show everything, however tall that makes it. */
      still?: boolean;
    }
  /** Laid out as `wide` is, but it may tighten, or leave detail out, to meet `targetHeight`. */
  | { mode: 'slide'; width: number; targetHeight: number };

export interface Picture {
  /** The same for every step of every view, so that a figure never jumps. */
  height: number;
  marks: Mark[];
  /** How long the step into this picture takes, in milliseconds. */
  duration?: number;
}

export interface SizedPicture extends Picture {
  width: number;
}

/** All count from 0. */
export interface Position {
  view: number;
  step: number;
  /** Where the handle of a race has been dragged to, if it has. The step is then the view's last. */
  order?: number;
}

export type Layout<Data> = (data: Data, position: Position, viewport: Viewport) => Picture;

/** A layout that has been given its data. */
export type Draw = (position: Position, viewport: Viewport) => Picture;

/** The widths that the build draws at: a full desktop figure, and a 360 px phone. */
export const BUILT_WIDTH: Record<ScreenMode, number> = { wide: 1158, narrow: 346 };

/** The tallest narrow picture that fits a 640 px screen with its caption and the Next button. */
export const NARROW_HEIGHT = 400;

export const PADDING: Record<Mode, number> = { wide: 24, slide: 24, narrow: 10 };

/** Throws if a position names something that the figure lacks. `noun` says what, such as "step". */
export function itemAt<Item>(items: readonly Item[], index: number, noun: string): Item {
  const item = items[index];
  if (item === undefined) throw new Error(`The figure has no ${noun} ${index + 1}.`);
  return item;
}

/** A picture to save. It is always the wide one, so a phone saves the same file as a desktop. */
export function forSaving(draw: (viewport: Viewport) => Picture): SizedPicture {
  const width = BUILT_WIDTH.wide;
  return { ...draw({ mode: 'wide', width }), width };
}
