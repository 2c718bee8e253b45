/** A race's handle and its strips of outcomes, as HTML for `handle.ts` to adopt. */
import { markup, type Html } from '../../../drawing/html.ts';
import { fits } from '../../../drawing/text.ts';
import { told } from './caption.ts';
import type { Outcome, Race, View } from './scene.ts';

const NOTE = 'The dragged thread then runs on without a pause. A wider band is not more likely.';

/** The strip's least width on a phone, in a small wide figure and in a full one. See `strip.css`. */
const WIDTHS = [300, 480, 660];

interface Stretch extends Outcome {
  count: number;
}

/** Words for the narrowest strip on which they fit, with a class that hides them below that. */
function ifRoom(words: string, share: number, otherwise = ''): Html {
  const size = WIDTHS.findIndex((width) =>
    fits(words, width * share - 4, { size: 13, bold: true }),
  );
  if (size <= 0) return markup`${size === 0 ? words : otherwise}`;
  return markup`<span class="from-${size}">${words}</span><span class="until-${size}">${otherwise}</span>`;
}

/** Neighbouring orders that end alike share a stretch, which says where it starts or ends. */
function strip(outcomes: readonly Outcome[], isFixed = false): Html {
  const stretches: Stretch[] = [];
  for (const outcome of outcomes) {
    const last = stretches.at(-1);
    if (last?.label === outcome.label) last.count++;
    else stretches.push({ ...outcome, count: 1 });
  }
  const items = stretches.map(({ label, failed, count, after }, index) => {
    const share = count / outcomes.length;
    const next = stretches[1]?.after;
    const when = index > 0 ? after && `after “${after}”` : next && `before “${next}”`;
    const words = stretches.length === 1 ? `${label} at every position` : label;
    return markup`<li style="flex:${count}"${failed && markup` class="fails"`}><b>${ifRoom(words, share, failed ? 'fails' : 'safe')}</b> ${when && markup`<small>${ifRoom(when, share)}</small>`}</li>`;
  });
  return markup`<ol class="strip${isFixed && ' fixed'}" aria-label="From early to late">${items}</ol>`;
}

export function orderCaptions({ orders }: Race): Html[] {
  return orders.map(
    ({ moment, label, failed, ...step }) =>
      markup`<p class="caption" data-order="${moment}: ${label}"${failed && markup` data-fails`}>${told(step)}</p>`,
  );
}

export function renderRace(race: Race, views: readonly View[], hasEnded: boolean): Html {
  const { view, question, hue, orders, home, fixed } = race;
  const label = views.length > 1 && views.find(({ id }) => id === view)?.label;
  const hint = `Drag to see how each order ${label ? `of “${label}” ` : ''}ends`;
  const second =
    fixed &&
    markup`<button type="button" data-action="fix" aria-expanded="false">Show with the fix</button>${strip(fixed, true)}`;
  return markup`<div class="race" data-for="${view}"${hasEnded && markup` data-ended`} style="--hue:var(--${hue});--count:${orders.length};--at:${home}">
<p class="race-question"><strong>Drag:</strong> ${question}</p>
${fixed && markup`<span class="race-name">Without the fix</span>`}
<div class="race-track"><span class="race-ends" aria-hidden="true"><span>earlier</span><span>later</span></span>${strip(orders)}<span class="race-hint">${hint}</span><i class="race-handle"></i><input type="range" data-race aria-label="${question}" min="1" max="${orders.length}" value="${home + 1}" autocomplete="off"></div>
${second}<p class="race-note">${NOTE}</p>
</div>`;
}

/** For print or a page without script. */
export function renderStillRace({ question, orders }: Race): Html {
  const items = orders.map(({ moment, label }) => markup`<li>${moment}: ${label}.</li>`);
  return markup`<p class="list-title">${question}</p><div class="still-race">${strip(orders)}</div><ul>${items}</ul>`;
}
