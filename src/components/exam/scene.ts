import type { GdbScene } from '../gdb/scene.ts';
import type { Option } from '../kit/question/options.ts';
import type { Revisit } from './marks.ts';
import type { Evidence } from './proof.ts';
import type { SourceLine } from './source.ts';

/** A case, and what it teaches, in the words of its own front matter. */
export interface Skill {
  slug: string;
  title: string;
  skill: string;
}

export interface ExamCrash {
  lab: string;
  about: string;
  report: string[];
  prompt: GdbScene;
  driver: SourceLine[];
  trigger: string[];
  /** Indexes into `driver`. Each earns the mark, and the first is shown as the fault. */
  faulty: number[];
  causes: Option[];
  fixes: Option[];
  why: string;
  proof: Evidence[];
  /** From its first hunk on. */
  patch: string[];
  revisit: Record<Revisit, Skill>;
}

export interface ExamScene {
  kind: 'exam';
  /** Its page's, under which progress is kept. */
  slug: string;
  title: string;
  crashes: ExamCrash[];
}
