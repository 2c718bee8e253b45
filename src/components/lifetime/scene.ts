import type { Hue } from '../../drawing/hues.ts';

/** In the order in which they happen. */
export const EVENTS = ['allocated', 'freed', 'used'] as const;

export type LifeEvent = (typeof EVENTS)[number];

export interface LifeStack {
  event: LifeEvent;
  /** As printed, such as `Freed by task 7`. */
  title: string;
  /** What it did to the object, such as "read". */
  verb: string;
  /** What its task was doing. */
  doing: string;
  hue?: Hue;
  /** Function names, newest first. */
  frames: string[];
  /** The frame that did it. Any above it belong to the checker or the allocator. */
  culprit: number;
  /** Its position among the three in the report, from 0. */
  printed: number;
}

export interface LifeStep {
  /** False while the stacks stand as they were printed. */
  ordered: boolean;
  /** The stacks that the steps so far have explained. */
  read: LifeEvent[];
  focus: LifeEvent | null;
  /** A second frame to mark in the stack in focus. */
  pointed: number | null;
}

export interface LifetimeData {
  /** What the object turns out to be. */
  object: string;
  /** The address that was used. */
  address: string | null;
  /** In the order of `EVENTS`. */
  stacks: LifeStack[];
  steps: LifeStep[];
}
