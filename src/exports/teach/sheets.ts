/** The worksheet and its key. */
import { letter } from '../../components/kit/question/letter.ts';
import { inline, plain } from '../../components/kit/words/inline.ts';
import type { QuizQuestion } from '../../components/quiz/compile.ts';
import { markup, type Html } from '../../drawing/html.ts';
import type { OpenQuestion } from '../../lesson/teaching-schema.ts';
import type { Teaching } from '../../lesson/teaching.ts';

function linesOf(text: string): Html[] {
  return text
    .split('\n')
    .map((line) => markup`<span class="${line.trim() ? 'line' : 'line blank'}">${line}\n</span>`);
}

function sketch(code: string): Html {
  return markup`<div class="code"><p class="code-title">Written by us, not from the report</p><pre>${linesOf(code)}</pre></div>`;
}

function exhibit({ title, text }: Teaching['exhibits'][number]): Html {
  return markup`<div class="code raw full"><p class="code-title">${inline(title)}</p><pre tabindex="0" role="region" aria-label="${plain(title)}">${linesOf(text)}</pre></div>`;
}

function asked({ ask, code }: OpenQuestion): Html {
  return markup`<p>${inline(ask)}</p>${code && sketch(code)}`;
}

export function renderAnswers(questions: OpenQuestion[]): Html {
  const items = questions.map(
    (each) => markup`<li>${asked(each)}<p class="answer">${inline(each.answer)}</p></li>`,
  );
  return markup`<ol class="tasks">${items}</ol>`;
}

export function renderWorksheet({ worksheet, exhibits }: Teaching): Html {
  const tasks = worksheet.tasks.map(
    (task) => markup`<li>${asked(task)}<div class="writing-room"><i></i><i></i><i></i></div></li>`,
  );
  return markup`<p>${inline(worksheet.brief)}</p>
${exhibits.map(exhibit)}
<h2>Questions</h2><ol class="tasks">${tasks}</ol>`;
}

/** Letters the options as a printed lesson does. */
function quizAnswer({ ask, options }: QuizQuestion): OpenQuestion {
  const index = options.findIndex(({ right }) => right);
  const { text, why } = options[index] ?? {};
  return {
    ask,
    answer: `**${letter(index)}: ${text?.replace(/\.?$/, '.')}** ${why}`,
  };
}

export function renderKey({ worksheet }: Teaching, quiz: QuizQuestion[]): Html {
  // The worksheet has the code, and without it the key fits one side of paper.
  const answers = worksheet.tasks.map(({ ask, answer }) => ({ ask, answer }));
  return markup`<h2>The worksheet</h2>${renderAnswers(answers)}
${quiz.length > 0 && markup`<h2>The lesson’s quiz</h2>${renderAnswers(quiz.map(quizAnswer))}`}`;
}
