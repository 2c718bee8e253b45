/** What a learner works from: the report or the debugger, beside the source. */
import { markup, type Html } from '../../drawing/html.ts';
import { printedLine } from '../dump/tokens.ts';
import { gdb } from '../gdb/index.ts';
import type { ExamCrash } from './scene.ts';

interface Pane {
  id: string;
  name: string;
  content: Html;
}

function panes(label: string, all: Pane[]): Html {
  const tabs = all.map(
    ({ id, name }, index) =>
      markup`<button type="button" aria-controls="${id}" aria-pressed="${String(index === 0)}">${name}</button>`,
  );
  const panels = all.map(
    ({ id, name, content }, index) =>
      markup`<div class="exam-pane" id="${id}" data-name="${name}"${index > 0 && markup` data-shut`}>${content}</div>`,
  );
  return markup`<div class="bench-half"><div class="switch pane-tabs" role="group" aria-label="${label}">${tabs}</div>${panels}</div>`;
}

function scroller(label: string, rows: Html[], role = 'region'): Html {
  return markup`<div class="exam-text" tabindex="0" role="${role}" aria-label="${label}">${rows}</div>`;
}

/** The indent stands apart, so that a line which wraps hangs under its own start. */
function numbered(text: string, row: number): Html {
  const code = text.trimStart();
  return markup`<i>${row + 1}</i> <span>${text.slice(0, text.length - code.length)}</span><code>${code}</code>`;
}

function plainRow(text: string, row: number): Html {
  return markup`<div class="c-line">${numbered(text, row)}</div>`;
}

/** It has the parts of `renderQuestion`, so that `unwound-questions` and SCORM take it as one. */
function lineQuestion(id: string, { lab, driver, faulty }: ExamCrash): Html {
  const rows = driver.map(({ text, id: value }, row) => {
    if (!value) return plainRow(text, row);
    const standing = faulty.includes(row) && markup` data-standing="right"`;
    return markup`<label class="c-line"${standing}${row === faulty[0] && markup` data-fault`}><input type="radio" name="line" value="${value}" data-number="${row + 1}">${numbered(text, row)}</label>`;
  });
  return markup`<form class="question" data-question="${id}.line" autocomplete="off">${scroller(`The faulty line of ${lab}’s driver.c`, rows, 'radiogroup')}
<div class="question-foot"><p class="line-ask">1. Which line is at fault?</p><p class="line-hint">Pick the one that you would change, or one beside missing code.</p><p class="line-given"></p><button class="primary">Commit the line</button><p role="status"></p></div></form>`;
}

export function renderBench(id: string, crash: ExamCrash): Html {
  const { lab, report, prompt, trigger } = crash;
  const printed = report.map((line) => markup`<samp>${printedLine(line)}</samp>`);
  return markup`<div class="exam-bench">${panes('Evidence', [
    { id: `${id}.report`, name: 'Report', content: scroller(`The report on ${lab}`, printed) },
    {
      id: `${id}.debugger`,
      name: 'Debugger',
      content: markup`<div data-kind="gdb">${gdb.render(id, prompt)}</div>`,
    },
  ])}${panes('Source', [
    { id: `${id}.driver`, name: 'driver.c', content: lineQuestion(id, crash) },
    {
      id: `${id}.trigger`,
      name: 'trigger.c',
      content: scroller(`${lab}’s trigger.c`, trigger.map(plainRow)),
    },
  ])}</div>`;
}
