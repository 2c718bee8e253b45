/** What a learner is told once all three answers to a crash are in. */
import { markup, type Html } from '../../drawing/html.ts';
import { exchange } from '../gdb/transcript.ts';
import { pathTo } from '../kit/page/paths.ts';
import { inline } from '../kit/words/inline.ts';
import { listed } from '../kit/words/narration.ts';
import { STEPS } from './marks.ts';
import type { Evidence } from './proof.ts';
import type { ExamCrash, Skill } from './scene.ts';

/** A package may have no link to offer, so the words name the case. */
function caseOf({ slug, title }: Skill): Html {
  return markup`The course’s case <a href="${pathTo(`/cases/${slug}/`)}">“${title}”</a>`;
}

/** The script fills in the marks, and shows the advice that they call for. */
export function renderMarks({ revisit: { report, mistake } }: ExamCrash): Html {
  const marks = STEPS.map((step) => markup`<li data-mark="${step}"></li>`);
  const reading =
    report.slug !== mistake.slug &&
    markup`<p data-revisit="report" hidden>To find the line, revisit how to <strong>${inline(report.skill)}</strong>, in ${caseOf(report)}.</p>`;
  return markup`<ul class="marks">${marks}</ul>${reading}
<p data-revisit="mistake" hidden>Revisit how to <strong>${inline(mistake.skill)}</strong>. ${caseOf(mistake)} has this sort of mistake.</p>`;
}

function acceptedLines([ours = 0, ...others]: number[]): string {
  const numbers = others.toSorted((a, b) => a - b).map((row) => String(row + 1));
  const also = others.length > 0 ? ` We also accept ${listed(numbers)}.` : '';
  return `We would pick line ${ours + 1}, which is in red above.${also}`;
}

function evidence({ session, note }: Evidence): Html {
  return markup`${session.map(exchange)}<p>${inline(note)}</p>`;
}

function patchLine(line: string): Html {
  if (line.startsWith('+')) return markup`<ins class="line">${line}\n</ins>`;
  if (line.startsWith('-')) return markup`<del class="line">${line}\n</del>`;
  return markup`<span class="line">${line}\n</span>`;
}

export function renderDebrief(crash: ExamCrash): Html {
  const { lab, faulty, why, proof, patch } = crash;
  return markup`<div class="debrief"><div class="crash-marks"><h3>You got <span class="standing"></span></h3>${renderMarks(crash)}</div>
<div class="crash-why"><p>${inline(why)}</p><p>${acceptedLines(faulty)}</p></div>
<div class="proof"><h3>What the debugger shows</h3>${proof.map(evidence)}</div>
<div class="mend"><h3>Our fix</h3><div class="code"><pre>${patch.map(patchLine)}</pre></div><p>To crash it in a real kernel and try a fix of your own, type <code>./run lab ${lab}</code> in a copy of Unwound’s source.</p></div></div>`;
}
