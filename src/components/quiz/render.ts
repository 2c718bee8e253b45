import { markup, type Html } from '../../drawing/html.ts';
import { renderQuestion, scoredChoice } from '../kit/question/render.ts';
import { inline } from '../kit/words/inline.ts';
import type { QuizQuestion, QuizScene } from './compile.ts';

function exhibit(text: string, number: number): Html {
  return markup`<div class="exhibit"><p>An exercise, not from a real crash</p><pre tabindex="0" role="region" aria-label="Exercise for question ${number}">${text}</pre></div>`;
}

function question(
  figure: string,
  { id, ask, exercise, options }: QuizQuestion,
  number: number,
): Html {
  return renderQuestion({
    id: `${figure}.${id}`,
    prompt: markup`<strong>${number}.</strong> ${inline(ask)}`,
    exhibit: exercise === undefined ? undefined : exhibit(exercise, number),
    action: 'Check my answer',
    mine: 'Yours',
    choices: options.map((option) =>
      scoredChoice(
        option,
        option.right ? 'Right.' : 'Not this time. Each option now gives its reason.',
      ),
    ),
  });
}

export function renderQuiz(id: string, { title, questions }: QuizScene): Html {
  return markup`<unwound-questions><div class="figure-head"><p class="figure-title">${inline(title)}</p></div>
${questions.map((each, index) => question(id, each, index + 1))}
<div class="quiz-foot"><p class="score" role="status">0 of ${questions.length} answered</p><button type="button" class="retake" hidden>Try again</button></div></unwound-questions>`;
}
