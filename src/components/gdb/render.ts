/** The debugger before anything is typed, and the worked transcript that stands in for it. */
import { markup, type Html } from '../../drawing/html.ts';
import { pathTo } from '../kit/page/paths.ts';
import { SHARE_AND_FULL_SCREEN } from '../kit/player/render.ts';
import { inline } from '../kit/words/inline.ts';
import { labScriptPath } from './lab-files.ts';
import type { GdbQuestion, GdbScene } from './scene.ts';
import { USUAL } from './session/suggest.ts';
import { aside, commandButtons, exchange, printed } from './transcript.ts';

const LITERAL = markup`type="text" autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" maxlength="200" enterkeyhint="go"`;

const FIRST_STEPS = markup`<div class="gdb-note"><p>Type a command below, or press one.</p>${Object.entries(
  {
    backtrace: 'lists the calls that led here',
    report: 'shows what the kernel printed',
    help: 'gives the other commands',
  },
).map(([command, words]) => markup`<p>${commandButtons([command])} ${words}</p>`)}</div>`;

const TROUBLE = markup`<p class="gdb-note gdb-trouble" role="alert" hidden><span>The recording could not be loaded.</span> <button type="button">Try again</button></p>`;

function questionSwitch(questions: GdbQuestion[]): Html | false {
  const buttons = questions.map(
    ({ id }, index) =>
      markup`<button type="button" data-asks="${id}" aria-pressed="${String(index === 0)}">Question ${index + 1}</button>`,
  );
  return (
    buttons.length > 1 &&
    markup`<div class="switch" role="group" aria-label="Question">${buttons}</div>`
  );
}

/** Its hints and its reason wait in templates, and are told in the transcript. */
function question(figure: string, each: GdbQuestion, index: number): Html {
  const { id, ask, hints, worked, answer, why } = each;
  const commands = worked.map(({ command }) => command);
  const told = [
    ...hints.map((hint) => aside(markup`<strong>Hint.</strong> ${inline(hint)}`)),
    aside(markup`<strong>Last hint.</strong> Type or press, in order:`, commands),
  ];
  return markup`<div class="gdb-question" data-id="${id}" data-solution="${answer}"${index > 0 && markup` inert`}>
<p class="gdb-ask" id="${figure}-${id}">${inline(ask)}</p>
<div class="gdb-reply"><input ${LITERAL} aria-label="Your answer" aria-describedby="${figure}-${id}" placeholder="Your answer"><button type="button" data-action="check">Check</button><button type="button" data-action="hint">Hint</button><p role="status"></p></div>
${told.map((hint) => markup`<template data-hint>${hint}</template>`)}<template data-why>${aside(markup`<strong>Right: <code>${answer}</code>.</strong> ${inline(why)}`)}</template></div>`;
}

function still({ notice, backtrace, questions }: GdbScene): Html {
  const worked = questions.map(
    ({ ask, worked, answer, why }) =>
      markup`<li><p>${inline(ask)}</p>${worked.map(exchange)}<p><strong>Answer: <code>${answer}</code>.</strong> ${inline(why)}</p></li>`,
  );
  return markup`<div class="still"><p class="list-title">${notice} Typing needs JavaScript and a screen.</p>${worked.length > 0 ? markup`<ol>${worked}</ol>` : exchange(backtrace)}</div>`;
}

export function renderGdb(id: string, scene: GdbScene): Html {
  const { title, lab, version, notice, start, questions } = scene;
  return markup`<unwound-gdb data-fact="${id}" data-lab="${lab}" data-lab-script="${pathTo(labScriptPath(lab))}?v=${version}">
<div class="figure-head"><p class="figure-title">${inline(title)}</p>${questionSwitch(questions)}</div>
<div class="live">${questions.length > 0 && markup`<div class="gdb-questions">${questions.map((each, index) => question(id, each, index))}</div>`}
<div class="stage"><div class="gdb-log" role="log" tabindex="0" aria-label="Transcript">${aside(`${notice} gdb has stopped here:`)}<div class="gdb-exchange">${printed(start.says)}</div>${FIRST_STEPS}${TROUBLE}</div></div>
<div class="gdb-prompt"><label><span aria-hidden="true">(gdb)</span><input ${LITERAL} aria-label="gdb command" placeholder="type a command"></label><button type="button" class="primary" data-action="enter">Enter</button></div>
<div class="gdb-offers" tabindex="0" role="group" aria-label="Commands to try">${commandButtons(USUAL)}</div>
<div class="gdb-foot"><p><strong>Recording</strong> · <span>${start.name}</span></p><div class="extras">${SHARE_AND_FULL_SCREEN}</div></div></div>
${still(scene)}</unwound-gdb>`;
}
