import type { Line } from '../base/types.ts';
import type { FrameRow } from './frames.ts';

/** A line as the kernel printed it, trimmed. */
export interface LogRow extends Pick<Line, 'number' | 'text' | 'stamp' | 'tag' | 'time'> {
  /** The numbers of the lines that were wrapped off it. */
  wrapped: number[];
  /** The title that it starts with, such as `Call Trace:`. */
  title: string | null;
  frames: FrameRow | null;
}
