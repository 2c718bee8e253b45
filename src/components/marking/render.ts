import { markup, type Html } from '../../drawing/html.ts';
import { printedLine } from '../dump/tokens.ts';
import { counted } from '../kit/words/counted.ts';
import { claimed, inline, plain } from '../kit/words/inline.ts';
import type { LineGroup, MarkingScene } from './compile.ts';
import { headingOf } from './wording.ts';

/** Lines in a row that belong to one group, or to none. */
interface Stretch {
  group?: LineGroup;
  /** It is the group's first, and so has its note. */
  opens: boolean;
  lines: string[];
}

function stretchesOf({ lines, groups }: MarkingScene): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [row, line] of lines.entries()) {
    const group = groups.find(({ rows }) => rows.includes(row));
    const last = stretches.at(-1);
    if (last && last.group === group) last.lines.push(line);
    else stretches.push({ group, opens: group?.rows[0] === row, lines: [line] });
  }
  return stretches;
}

function stretch({ group, opens, lines }: Stretch): Html {
  const printed = lines.map((line) => markup`<samp>${printedLine(line)}</samp>`);
  if (!group) return markup`<div class="stretch"><div>${printed}</div></div>`;
  const { id, matters, badge, why, claim } = group;
  const tag = markup`<b class="badge">${badge}</b>`;
  const note = opens
    ? markup`<p class="ours">${tag} <strong>${headingOf(matters)}</strong> ${claimed(why, claim)}</p>`
    : markup`<p class="ours again">${tag} <span>as above</span></p>`;
  return markup`<div class="stretch" data-group="${id}"${matters && markup` data-matters`}>${note}<div>${printed}</div></div>`;
}

export function renderMarking(id: string, scene: MarkingScene): Html {
  const { title, ask, lines } = scene;
  return markup`<unwound-marking data-fact="${id}"><div class="figure-head"><p class="figure-title">${inline(title)}</p></div>
<p class="marking-ask">${inline(ask)}</p><p class="marking-summary" tabindex="-1"></p>
<div class="marking-text" tabindex="0" role="group" aria-label="${plain(title)}: ${counted(lines.length, 'line')}" aria-describedby="${id}-keys">${stretchesOf(scene).map(stretch)}</div>
<div class="marking-foot"><button type="button" class="primary" data-action="compare">Compare with ours</button><button type="button" data-action="skip">Skip</button><button type="button" data-action="retry">Try again</button><p role="status">Choose any of the ${lines.length} lines to mark it.</p><p id="${id}-keys">Arrow keys move, and Space marks.</p></div></unwound-marking>`;
}
