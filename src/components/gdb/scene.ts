import type { Exchange } from './session/session.ts';

export interface GdbQuestion {
  id: string;
  ask: string;
  hints: string[];
  /** The commands that answer it, from the start of a session, with what gdb said to each. */
  worked: Exchange[];
  answer: string;
  why: string;
}

export interface GdbScene {
  kind: 'gdb';
  title: string;
  lab: string;
  /** Changes whenever the lab's script does. */
  version: string;
  /** Says that this is a recording, and of what. */
  notice: string;
  /** The frame in which gdb starts: its name, and what gdb prints for it. */
  start: { name: string; says: string };
  backtrace: Exchange;
  questions: GdbQuestion[];
}
