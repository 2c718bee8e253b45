/** What a player, a playground or a debugger offers to presentation remotes, iframes and the Share button. */
import type { SizedPicture } from '../../../drawing/picture.ts';

export type Direction = 1 | -1;

/** The step or run that is showing. */
export interface Showing {
  caption: string;
  /** Part of the file name when the picture is saved, such as `replay-step-3`. */
  name: string;
  picture: SizedPicture;
}

/** It sends a `linkchange` event whenever `query` comes to name another step or run. */
export interface Stepper extends HTMLElement {
  /** What a link adds to the page's address to open this step or run, from the `?`. */
  readonly query: string;
  /** False when there is no step that way. */
  step(direction: Direction): boolean;
  /** Stops whatever is playing by itself. */
  pause(): void;
  showing(): Promise<Showing>;
}

export const STEPPER = 'unwound-player, unwound-playground, unwound-gdb';
