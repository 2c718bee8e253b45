import { markup, type Html } from '../../drawing/html.ts';
import { claimed, inline, plain } from '../kit/words/inline.ts';
import type { DumpScene, Piece } from './scene.ts';
import { printedLine, tokens } from './tokens.ts';
import { UPTIME } from './uptime.ts';

const PHONE_COLUMNS = 44;

/** A phone right-aligns a long, deeply indented line, which would wrap into another column. */
function isInFarColumn(pieces: Piece[]): boolean {
  const line = pieces
    .map(({ text }) => text)
    .join('')
    .replace(UPTIME, '$2');
  return /^ {24}/.test(line) && line.length > PHONE_COLUMNS;
}

function row(id: string, { notes, numbers }: DumpScene, pieces: Piece[] | null, at: number): Html {
  if (!pieces) return markup`<div class="dump-gap" role="img" aria-label="lines left out"></div>`;
  const printed = pieces.map(({ text, note }) =>
    note === undefined
      ? printedLine(text)
      : markup`<button type="button" class="field${notes[note]?.fault && ' fault'}" popovertarget="${id}-note-${note}" aria-describedby="${id}-note-${note}">${tokens(text)}</button>`,
  );
  // Several glosses on one line each repeat their field, so that none is taken for another's.
  const several = pieces.filter(({ note }) => note !== undefined).length > 1;
  const glosses = pieces.flatMap(({ text, note = -1 }) => {
    const found = notes[note];
    return found
      ? markup`<span${found.fault && markup` class="fault"`}>${several && markup`<code>${text.length > 16 ? `…${text.slice(-12)}` : text}</code> `}${inline(found.gloss)}</span>`
      : [];
  });
  return markup`<div class="dump-row"><samp${numbers && markup` data-line="${numbers[at]}"`}${isInFarColumn(pieces) && markup` class="far"`}>${printed}</samp>${glosses.length > 0 && markup`<div class="glosses">${glosses}</div>`}</div>`;
}

export function renderDump(id: string, scene: DumpScene): Html {
  const fields = scene.lines
    .flatMap((pieces) => pieces ?? [])
    .filter(({ note }) => note !== undefined);
  const notes = scene.notes.map(
    ({ gloss, explanation, claim }, index) =>
      markup`<div class="popup" popover id="${id}-note-${index}"><code class="printed-field">${fields[index]?.text}</code><strong class="popup-title">${inline(gloss)}</strong> ${claimed(explanation, claim)}</div>`,
  );
  return markup`<div class="figure-head"><p class="figure-title">${inline(scene.title)}</p><p class="figure-hint">Choose a marked field to have it explained</p></div>
<div class="dump"${scene.numbers && markup` style="--digits:${String(scene.numbers.at(-1)).length}"`}>${scene.lines.map((pieces, at) => row(id, scene, pieces, at))}</div>
<div class="dump-notes">${notes}</div>
${scene.whole !== null && markup`<details class="dump-whole"><summary>The full text, as we have it</summary><pre tabindex="0" role="region" aria-label="${plain(scene.title)}: the full text">${scene.whole}</pre></details>`}`;
}
