/** What the page and its worker say to each other. */

export interface LessonLink {
  title: string;
  href: string;
  /** Kinds of finding. */
  teaches: string[];
}

/** Which crash of the list to show, which of its repeats, and which stack. All count from 0. */
export interface CrashChoice {
  crash: number;
  repeat: number;
  stack: number;
}

export interface Shown {
  title: string;
  choice: CrashChoice;
  markup: string;
}

/** The crashes that were found, without the rest of their log. */
export type Packed = Uint8Array<ArrayBuffer>;

export type Input = string | File[] | Packed;

export interface Problem {
  file: string;
  why: string;
}

export interface ReadResult {
  /** One sentence for the status line. Null if nothing could be read. */
  summary: string | null;
  /** Which of several files could not be read, and why. */
  problems: Problem[];
  /** The crash to open on. */
  opening: CrashChoice;
}

export interface Service {
  read(input: Input, lessons: LessonLink[]): Promise<ReadResult>;
  /** Null where the crashes are too many to keep. */
  pack(): Promise<Packed | null>;
  choose(choice: CrashChoice): Shown;
}

export interface WorkerRequest {
  id: number;
  method: keyof Service;
  args: unknown[];
}

export type Reply = { id: number; result: unknown } | { id: number; problem: string };

/** The heavy part of the page, as text. With it, reading and saving need no further request. */
export interface ReaderKit {
  worker: string;
  /** The script that runs the figures, in the page and in a saved file. */
  viewer: string;
  fontCss: string;
}

export const KIT_PATH = '/read/kit.js';
export const KIT_EVENT = 'unwound-kit';
export const STACK_ID = 'stack';
export const STACK_PLAYER = `#${STACK_ID} unwound-player`;
