/** How one crash is marked. */

/** The questions about a crash, in the order in which they are asked. Each is worth one mark. */
export const STEPS = ['line', 'cause', 'fix'] as const;
export type Step = (typeof STEPS)[number];

/** What stands for a lab's name on the result's tab. */
export const RESULT = 'result';

/** Whether each answer is right. A step with no answer has none. */
export type Answers = Partial<Record<Step, boolean>>;

/** A case to go back to: the one that teaches this sort of report, or the one with this mistake. */
export type Revisit = 'report' | 'mistake';

export interface Marks {
  /** Empty until all three are answered, since one mark would be a hint for the next question. */
  steps: Answers;
  finished: boolean;
  standing: string;
  revisit: Revisit[];
}

export function marksFor(answers: Answers): Marks {
  const answered = STEPS.filter((step) => answers[step] !== undefined);
  if (answered.length < STEPS.length) {
    const standing = answered.length > 0 ? 'Started' : 'Unanswered';
    return { steps: {}, finished: false, standing, revisit: [] };
  }
  const right = STEPS.filter((step) => answers[step]).length;
  const revisit: Revisit[] = [];
  if (!answers.line) revisit.push('report');
  if (right < STEPS.length) revisit.push('mistake');
  return { steps: answers, finished: true, standing: `${right} of ${STEPS.length}`, revisit };
}
