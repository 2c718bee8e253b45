import { markup, type Html } from '../../drawing/html.ts';
import type { Option } from '../kit/question/options.ts';
import { renderQuestion, scoredChoice } from '../kit/question/render.ts';
import { inline } from '../kit/words/inline.ts';
import { renderBench } from './bench.ts';
import { renderDebrief, renderMarks } from './debrief.ts';
import { marksFor, RESULT, STEPS } from './marks.ts';
import type { ExamCrash, ExamScene } from './scene.ts';

const STANDING = markup`<span class="standing">${marksFor({}).standing}</span>`;

function question(id: string, ask: string, action: string, options: Option[]): Html {
  return renderQuestion({
    id,
    prompt: markup`<strong>${ask}</strong>`,
    action,
    mine: 'Yours',
    choices: options.map((option) => scoredChoice(option)),
  });
}

function crashPanel(figure: string, crash: ExamCrash, index: number): Html {
  const { lab, about, causes, fixes } = crash;
  const id = `${figure}.${lab}`;
  return markup`<div class="crash" id="${id}" data-of="${lab}"${index > 0 && markup` data-shut`}><div class="crash-head"><h2>${index + 1}. ${lab}</h2> <p>${inline(about)}</p></div>
${renderBench(id, crash)}
${renderDebrief(crash)}
<div class="crash-questions">${question(`${id}.cause`, '2. What is the cause?', 'Commit the cause', causes)}${question(`${id}.fix`, '3. Which fix leaves the driver doing its job?', 'Commit the fix', fixes)}</div>
<div class="crash-foot"><button type="button" class="primary exam-next">Next crash</button></div></div>`;
}

function resultPanel(figure: string, crashes: ExamCrash[]): Html {
  const rows = crashes.map(
    (crash, index) =>
      markup`<li data-of="${crash.lab}"><p><strong>${index + 1}. ${crash.lab}</strong> ${STANDING}</p><div>${renderMarks(crash)}</div></li>`,
  );
  return markup`<div class="exam-result" id="${figure}.${RESULT}" data-shut><div class="quiz-foot"><p class="score" role="status">0 of ${crashes.length * STEPS.length} answered</p><button type="button" class="retake" hidden>Clear my answers and sit it again</button></div><ol>${rows}</ol></div>`;
}

export function renderExam(id: string, { slug, crashes }: ExamScene): Html {
  const tabs = crashes.map(
    ({ lab }, index) =>
      markup`<button type="button" data-of="${lab}" aria-controls="${id}.${lab}" aria-pressed="${String(index === 0)}"><b>${index + 1}. ${lab}</b> ${STANDING}</button>`,
  );
  return markup`<unwound-exam data-lesson="${slug}"><unwound-questions><div class="figure-head exam-tabs" role="group" aria-label="Crashes">${tabs}<button type="button" data-of="${RESULT}" aria-controls="${id}.${RESULT}" aria-pressed="false"><b>Result</b></button></div>
<noscript><p>Answering and the debugger need JavaScript.</p></noscript>
${crashes.map((crash, index) => crashPanel(id, crash, index))}${resultPanel(id, crashes)}</unwound-questions><p data-progress-trouble role="status"></p></unwound-exam>`;
}
