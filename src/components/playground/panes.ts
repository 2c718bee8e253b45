/** A pane of pseudo-code for each actor, and a button for each move. */
import { markup, type Html } from '../../drawing/html.ts';
import { actorHue } from '../../drawing/hues.ts';
import { codeOf, laneOf, type Thread } from '../../model/index.ts';
import { failingStep, type Situation } from './run.ts';

function threadsOn({ machine }: Situation, lane: string): Thread<unknown>[] {
  return machine.system.threads.filter((thread) => laneOf(thread) === lane);
}

function listing({ machine, world, trace }: Situation, thread: Thread<unknown>): Html {
  const status = machine.status(world, thread.id);
  const faulted = failingStep(trace)?.move.split(':')[0];
  const verb = trace.ending?.kind === 'warning' ? 'Warned' : 'Failed';
  const lines = thread.lines.map((line) => {
    if (line === false) return null;
    const rows = (typeof line === 'string' ? line : line.code)
      .split('\n')
      .map((row) => markup`<code>${row}</code>`);
    if (typeof line === 'string') return markup`<div>${rows}</div>`;
    if (faulted === `${thread.id}.${line.id}`)
      return markup`<div data-line="fault"><span class="visually-hidden">${verb} at: </span>${rows}</div>`;
    if (faulted || status.line !== line.id) return markup`<div>${rows}</div>`;
    const reason = 'reason' in status && markup`<p class="waits">${status.reason}</p>`;
    return markup`<div data-line="${status.kind}"><span class="visually-hidden">Next: </span>${rows}${reason}</div>`;
  });
  return markup`<div class="thread">${lines}</div>`;
}

function callsOn({ offers, trace }: Situation, lane: string): string {
  const last = failingStep(trace) ?? trace.steps.at(-1);
  const stack =
    offers.find((offer) => offer.lane === lane)?.stack ??
    (trace.ending && last?.lane === lane ? last.stack : []);
  return stack.slice(0, 2).reverse().join(' › ');
}

function hueOf(index: number): Html {
  return markup` data-hue="${actorHue(index)}"`;
}

export function renderPanes(situation: Situation, shown: string): Html {
  const lanes = Object.entries(situation.machine.lanes);
  const tabs = lanes.map(
    ([lane, name], index) =>
      markup`<button type="button" data-lane="${lane}"${hueOf(index)} aria-pressed="${String(lane === shown)}">${name}</button>`,
  );
  const panes = lanes.map(([lane, name], index) => {
    const calls = callsOn(situation, lane);
    return markup`<div class="pane"${hueOf(index)}${lane === shown && markup` data-shown`}>
<p class="pane-title"><b>${name}</b>${calls && markup` <span class="calls">in <code>${calls}</code></span>`}</p>
<div class="listing" tabindex="0" role="region" aria-label="${name}: code">${threadsOn(situation, lane).map((thread) => listing(situation, thread))}</div></div>`;
  });
  return markup`<div class="tabs" role="group" aria-label="Whose code to show">${tabs}</div>${panes}`;
}

export function renderMoves(situation: Situation, hinted?: string): Html[] {
  const { machine, world, offers } = situation;
  return Object.entries(machine.lanes).map(([lane, name], index) => {
    const buttons = offers
      .filter((offer) => offer.lane === lane)
      .map(
        ({ move, label }) =>
          markup`<button type="button" data-move="${move}" data-by="${lane}"${move === hinted && markup` data-hinted`}><b>${name}: </b>${label}</button>`,
      );
    const finished = threadsOn(situation, lane).every(
      ({ id }) => machine.status(world, id).kind === 'finished',
    );
    return markup`<div class="lane-moves"${hueOf(index)}>${buttons.length > 0 ? buttons : markup`<p><span class="visually-hidden">${name}: </span>${finished ? 'Finished' : 'Waiting'}</p>`}</div>`;
  });
}

/** Shares the width between the panes by their longest lines. */
export function paneColumns(situation: Situation): string {
  return Object.keys(situation.machine.lanes)
    .map((lane) =>
      Math.max(
        24,
        ...threadsOn(situation, lane)
          .flatMap(codeOf)
          .map(({ length }) => length),
      ),
    )
    .map((length) => `minmax(0,${length + 5}fr)`)
    .join(' ');
}
