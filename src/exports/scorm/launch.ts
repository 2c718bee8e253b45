import type { Lms } from './lms.ts';

export const RECORD = 'cmi.suspend_data';
const USUAL_PASS_MARK = 0.7;
const NOT_STARTED = ['', 'not attempted', 'unknown', 'browsed'];
const COMPLETE = ['completed', 'passed', 'failed'];

/** Why a launch must record nothing. */
export type Uncounted = 'browse' | 'review' | 'no-credit';

export interface Grade {
  /** A percentage. */
  score: number;
  failed: boolean;
}

/** What the LMS holds when the lesson opens. */
export interface Launch {
  uncounted: Uncounted | null;
  record: string;
  bookmark: string;
  started: boolean;
  result: Grade | null;
  /** Out of 1. */
  passMark: number;
  /** How many interactions there are already. */
  interactions: number;
}

function uncounted(mode: string, credit: string): Uncounted | null {
  if (mode === 'browse' || mode === 'review') return mode;
  return credit === 'no-credit' ? credit : null;
}

export function readLaunch(lms: Lms): Launch {
  const { fields, fullMarks } = lms.dialect;
  const completion = lms.get(fields.completion);
  const score = parseFloat(lms.get(fields.score));
  const scored = COMPLETE.includes(completion) && !Number.isNaN(score);
  const passMark = parseFloat(lms.get(fields.passMark)) / fullMarks;
  return {
    uncounted: uncounted(lms.get(fields.mode), lms.get(fields.credit)),
    record: lms.get(RECORD),
    bookmark: lms.get(fields.bookmark),
    started: !NOT_STARTED.includes(completion),
    result: scored ? { score, failed: lms.get(fields.success) === 'failed' } : null,
    passMark: Number.isNaN(passMark) ? USUAL_PASS_MARK : passMark,
    interactions: Number(lms.get('cmi.interactions._count')) || 0,
  };
}
