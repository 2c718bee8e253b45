/** What a learner in an LMS is told about their answers. */
import type { Uncounted } from './launch.ts';
import type { Holdup } from './outbox.ts';

export const WARNINGS: Record<Uncounted | Holdup, string> = {
  browse: 'This is a preview, so your answers are not being recorded.',
  review: 'You are reviewing a finished attempt, so new answers are not being recorded.',
  'no-credit': 'This visit is not for credit, so your answers are not being recorded.',
  offline:
    'No connection: your answers are not being recorded. Keep this page open until it returns.',
  refused: 'Your answers are not being recorded: the course refused them. You may be logged out.',
};

export function gradingNote(score: number | undefined, counts: boolean): string {
  if (score !== undefined)
    return `This attempt’s score is ${score}%. Any more answers are practice: a new score takes a new attempt.`;
  return counts
    ? 'Your first answer to each question is the one that is scored.'
    : 'These answers are practice, and are not recorded.';
}
