/** A question that the reader commits to before any reason shows. Suspects and quizzes share it. */
import { markup, type Html } from '../../../drawing/html.ts';
import { inline } from '../words/inline.ts';
import type { Option } from './options.ts';

export interface QuestionChoice {
  id: string;
  text: string;
  /** `right` and `wrong` are scored; `open` is neither. */
  standing: 'right' | 'wrong' | 'open';
  /** The word that the choice is stamped with once the reader has answered. */
  stamp: string;
  reasons: Html;
  /** What the reader is told on picking it. */
  response: string;
}

export interface QuestionForm {
  /** Unique within the lesson, and stable: stored answers are keyed by it. */
  id: string;
  prompt: Html;
  /** Shown between the prompt and the choices. */
  exhibit?: Html;
  choices: QuestionChoice[];
  /** The label of the button that submits it. */
  action: string;
  /** The tag beside the reader's own choice, such as "Yours". */
  mine: string;
}

/** An option of a quiz or an exam, which is either right or wrong. */
export function scoredChoice({ id, text, why, right }: Option, response = ''): QuestionChoice {
  return {
    id,
    text,
    standing: right ? 'right' : 'wrong',
    stamp: right ? 'Right' : 'Wrong',
    reasons: markup`<p>${inline(why)}</p>`,
    response,
  };
}

function choice({ id, mine }: QuestionForm, each: QuestionChoice): Html {
  return markup`<div class="choice" data-standing="${each.standing}">
<label><input type="radio" name="${id}" value="${each.id}" data-response="${each.response}" required><span class="choice-text">${inline(each.text)}</span><span class="stamps"><span class="mine">${mine}</span>${each.stamp && markup`<span class="stamp">${each.stamp}</span>`}</span></label>
<div class="reasons">${each.reasons}</div></div>`;
}

export function renderQuestion(question: QuestionForm): Html {
  return markup`<form class="question" data-question="${question.id}" autocomplete="off">
<fieldset><legend>${question.prompt}</legend>${question.exhibit}${question.choices.map((each) => choice(question, each))}</fieldset>
<div class="question-foot"><button class="primary">${question.action}</button><p role="status"></p></div>
</form>`;
}
