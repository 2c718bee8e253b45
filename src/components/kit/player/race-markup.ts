/** A race's handle and its strips of outcomes, as HTML for `handle.ts` to adopt. */
import { markup, type Html } from '../../../drawing/html.ts';
import { told } from './caption.ts';
import type { Outcome, Race } from './scene.ts';

const NOTE = 'Every position is a run of the model. Widths show order, not time or odds.';

/** Neighbouring orders that end alike share a stretch. Its words shorten if they would not fit. */
function strip(outcomes: readonly Outcome[], isFixed = false): Html {
  const stretches: (Outcome & { count: number })[] = [];
  for (const outcome of outcomes) {
    const last = stretches.at(-1);
    if (last?.label === outcome.label) last.count++;
    else stretches.push({ ...outcome, count: 1 });
  }
  const items = stretches.map(({ label, failed, count }) => {
    const whole = stretches.length === 1 ? `${label} in every order` : label;
    return markup`<li style="flex:${count}"${failed && markup` class="fails"`}><span class="long">${whole}</span><span class="short">${failed ? 'fails' : 'safe'}</span></li>`;
  });
  return markup`<ol class="strip${isFixed && ' fixed'}" aria-label="From early to late">${items}</ol>`;
}

export function orderCaptions({ orders }: Race): Html[] {
  return orders.map(
    ({ moment, label, failed, ...step }) =>
      markup`<p class="caption" data-order="${moment}: ${label}"${failed && markup` data-fails`}>${told(step)}</p>`,
  );
}

export function renderRace(race: Race, hasEnded: boolean): Html {
  const { view, question, hue, orders, home, fixed } = race;
  const second =
    fixed &&
    markup`<button type="button" data-action="fix" aria-expanded="false">With the fix</button>${strip(fixed, true)}`;
  return markup`<div class="race" data-for="${view}"${hasEnded && markup` data-ended`} style="--hue:var(--${hue});--count:${orders.length};--at:${home}">
<p class="race-question"><strong>Drag:</strong> ${question}</p>
${fixed && markup`<span class="race-name">As it was</span>`}
<div class="race-track"><span class="race-ends" aria-hidden="true"><span>earlier</span><span>later</span></span>${strip(orders)}<i class="race-handle"></i><input type="range" data-race aria-label="${question}" min="1" max="${orders.length}" value="${home + 1}" autocomplete="off"></div>
${second}<p class="race-note">${NOTE}</p>
</div>`;
}

/** For print or a page without script. */
export function renderStillRace({ question, orders }: Race): Html {
  const items = orders.map(({ moment, label }) => markup`<li>${moment}: ${label}.</li>`);
  return markup`<p class="list-title">${question}</p><div class="still-race">${strip(orders)}</div><ul>${items}</ul>`;
}
