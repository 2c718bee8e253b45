import type { Picture, Viewport } from '../../drawing/picture.ts';
import { laneOf } from '../../model/index.ts';
import { chartOf } from '../timeline/chart/chart.ts';
import { drawRun } from '../timeline/picture/draw.ts';
import { capped, type Caps } from '../timeline/picture/moment.ts';
import { narrowHeight } from '../timeline/picture/narrow.ts';
import type { Resting } from '../timeline/picture/resting.ts';
import { leastHeight } from '../timeline/picture/wide-plan.ts';
import type { Game, Situation } from './run.ts';

/** The panes under the picture need their room, so stacks are folded and a phone shows few moves. */
const MOST_CALLS: Caps = [3, 1, 1];
const MOVES_ON_A_PHONE = 6;

/** Each actor's next move, or where it waits. An actor that has finished has neither. */
function restingIn({ machine, trace, world, offers }: Situation): Resting[] {
  if (trace.ending) return [];
  return Object.keys(machine.lanes).flatMap((id, lane) => {
    const [offer, other] = offers.filter((each) => each.lane === id);
    if (offer)
      return { lane, label: other ? 'your choice' : offer.label, calls: offer.stack.toReversed() };
    const waiting = machine.system.threads.find(
      (thread) => laneOf(thread) === id && machine.status(world, thread.id).kind !== 'finished',
    );
    return waiting ? { lane, calls: [...(waiting.calls ?? [])] } : [];
  });
}

/** The replay of the reader's run so far. Its height is fixed, so the controls never move. */
export function pictureOf({ data }: Game, situation: Situation, viewport: Viewport): Picture {
  const { machine, trace } = situation;
  const whole = chartOf(machine, trace);
  const chart = { ...whole, rows: whole.rows.filter(({ label }) => data.rows.includes(label)) };
  const cast = capped(data.cast, MOST_CALLS);
  const height =
    viewport.mode === 'narrow'
      ? narrowHeight(MOVES_ON_A_PHONE, data.rows.length, false)
      : leastHeight(cast, data.rows.length);
  const shown = chart.events.length;
  const moment = {
    chart,
    cast,
    shown,
    shownBefore: Math.max(0, shown - 1),
    resting: restingIn(situation),
  };
  return drawRun(moment, viewport, height);
}
