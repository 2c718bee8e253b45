import { markup, type Html } from '../../drawing/html.ts';
import { renderQuestion, type QuestionChoice } from '../kit/question/render.ts';
import { claimed, inline } from '../kit/words/inline.ts';
import { isLeading, type SuspectsScene, type SuspectVerdict } from './compile.ts';

const OUTCOMES: Record<SuspectVerdict, Pick<QuestionChoice, 'standing' | 'stamp' | 'response'>> = {
  confirmed: {
    standing: 'right',
    stamp: 'Confirmed',
    response: 'The evidence confirms your guess.',
  },
  favoured: { standing: 'right', stamp: 'Favoured', response: 'That is our favourite too.' },
  possible: {
    standing: 'open',
    stamp: 'Possible',
    response: 'Nothing rules your guess out, but another fits better.',
  },
  'ruled out': {
    standing: 'wrong',
    stamp: 'Ruled out',
    response: 'A fair guess, but the evidence rules it out.',
  },
};

const UNDECIDED = 'Nothing rules your guess out. The evidence favours no suspect.';

export function renderSuspects(id: string, { title, question, suspects }: SuspectsScene): Html {
  const hasLead = Object.values(suspects).some(isLeading);
  const choices = Object.entries(suspects).map(([key, suspect]) => {
    const { standing } = OUTCOMES[suspect.verdict];
    const [claimFor, claimAgainst] =
      standing === 'right' ? [suspect.claim] : [undefined, suspect.claim];
    return {
      id: key,
      text: suspect.name,
      ...OUTCOMES[suspect.verdict],
      ...(standing === 'open' && !hasLead && { response: UNDECIDED }),
      reasons: markup`<div class="weighing"><p><strong>For</strong> ${claimed(suspect.for, claimFor)}</p><p><strong>Against</strong> ${claimed(suspect.against, claimAgainst)}</p></div>`,
    };
  });
  return markup`<unwound-questions><div class="figure-head"><p class="figure-title">${inline(title)}</p></div>
${renderQuestion({ id, prompt: inline(question), choices, action: 'Commit to my guess', mine: 'Your guess' })}</unwound-questions>`;
}
