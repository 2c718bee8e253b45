/** The rows that the picture sets aside, behind a button that needs no script. */
import { group } from 'd3-array';
import { markup, type Html } from '../../drawing/html.ts';
import type { StackData, StackFrame } from './scene.ts';

const MOST_LISTED = 200;

export function renderGuesses(id: string, { rows, frames }: StackData): Html | false {
  const guesses = rows.flatMap((row, index) => (row.guess ? { ...row, index } : []));
  if (guesses.length === 0) return false;
  const frameBelow = ({ index }: { index: number }): StackFrame | undefined =>
    frames.find(({ row, aside }) => row > index && !aside);
  const runs = [...group(guesses.slice(0, MOST_LISTED), frameBelow)].map(([below, run]) => {
    const where = below ? markup`Above <code>${below.name}</code>` : 'Below the oldest frame';
    const items = run.map(({ text, hint }) => markup`<li><samp>${text}</samp> ${hint}</li>`);
    return markup`<p class="guesses-place">${where}</p><ul>${items}</ul>`;
  });
  const unlisted = guesses.length - MOST_LISTED;
  return markup`<div class="guesses" data-unsearched><button type="button" popovertarget="${id}-guesses">Show the guesses</button><div class="popup" popover id="${id}-guesses" tabindex="0" role="group" aria-label="The guesses">
<strong class="popup-title">Why the trace has guesses</strong>
<p>Returning from a call wipes nothing, so old return addresses stay on the stack. Linux prints each code address that it finds there, and marks those that unwinding did not confirm. Some are such leftovers, and others are function pointers or the code that prints the report. So no arrow leads to them or from them. Come back to them if the other rows make no sense.</p>
${runs}${unlisted > 0 && markup`<p>And ${unlisted} more.</p>`}</div></div>`;
}
