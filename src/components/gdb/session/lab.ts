import type { RecordedFrame, RecordedThread, Recording } from '../../kit/labs/recording.ts';

/** What the prompt needs of a lab. */
export interface Lab extends Pick<
  Recording,
  'report' | 'texts' | 'answers' | 'threads' | 'functions'
> {
  /** The text of each source file, by its name. */
  sources: Record<string, string>;
}

/** A selected frame. */
export interface Place {
  thread: RecordedThread;
  frame: RecordedFrame;
  level: number;
}

/** Our own words, as plain text, and commands that the reader may want next. */
export interface Note {
  words: string;
  commands?: string[];
}

/** Only what gdb really printed, or is certain to print, is `output`. */
export interface Reply {
  output?: string;
  notes?: Note[];
}

export function say(words: string, ...commands: string[]): Reply {
  return { notes: [{ words, commands }] };
}

export function placesIn(thread: RecordedThread): Place[] {
  return thread.frames.map((frame, level) => ({ thread, frame, level }));
}

/** The commands that go to the frames of this stack that have source. */
export function ourFrames({ thread }: Place): string[] {
  return thread.frames.flatMap(({ source }, level) => (source ? `frame ${level}` : []));
}

export function startOf({ threads }: Lab): Place {
  const [start] = threads.flatMap(placesIn);
  if (!start) throw new Error('The recording has no frames.');
  return start;
}

export function nameOf({ thread, frame, level }: Place): string {
  return `${thread.select.replace('lab-task', 'task')}, frame ${level}: ${frame.function}`;
}
