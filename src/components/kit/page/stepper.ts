/** What a player or a playground offers to clickers, frames and the Embed dialog. */
import type { SizedPicture } from '../../../drawing/picture.ts';

export type Direction = 1 | -1;

/** The step or run that is showing. */
export interface Showing {
  caption: string;
  /** Tells its file from the figure's others, such as `replay-step-3`. */
  name: string;
  picture: SizedPicture;
}

/** It sends a `linkchange` event whenever `link` comes to name another step or run. */
export interface Stepper extends HTMLElement {
  readonly link: Pick<URL, 'href' | 'search' | 'protocol'>;
  /** False when there is no step that way. */
  step(direction: Direction): boolean;
  /** Stops whatever is playing by itself. */
  pause(): void;
  showing(): Promise<Showing>;
}

export const STEPPER = 'unwound-player, unwound-playground';
