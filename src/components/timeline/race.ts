/** The handle of a timeline. An author names a move; every position and outcome is the model's. */
import { z } from 'astro/zod';
import { actorHue } from '../../drawing/hues.ts';
import { createMachine, matchesMove, replay, type Model, type Move } from '../../model/index.ts';
import { linkId, words } from '../kit/define/fields.ts';
import type { Outcome, Race } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import { outcomeOf } from './chart/chart.ts';
import type { Chart } from './chart/types.ts';
import { ordersOf } from './orders.ts';
import { tell, type Story, type Telling } from './story.ts';

export const race = z.strictObject({
  /** The id of the run whose order the reader changes. */
  run: linkId,
  /** The move to drag. If the run makes it more than once, the last is dragged. */
  move: words,
  /** The words beside the handle, such as "When is the cancel?". */
  question: words,
  /** The changes of the right fix, for the second strip. */
  fix: z.array(words).min(1).optional(),
});

type Description = z.output<typeof race>;

interface CompiledRace {
  race: Race;
  charts: Chart[];
  /** Which of the story's moves is dragged. */
  index: number;
}

function momentOf({ events, lanes, draggedAt = 0 }: Chart): string {
  const before = events[draggedAt - 1];
  return before ? `After “${before.label}” (${lanes[before.lane]})` : 'Before anything else';
}

function orderOf({ chart, trace: { ending } }: Telling): Race['orders'][number] {
  const moment = momentOf(chart);
  const result = ending && ending.kind !== 'clean' ? ending.message : 'Nothing goes wrong.';
  const { events, lanes, draggedAt = 0 } = chart;
  const [after, actor] = [events[draggedAt - 1]?.label, lanes[events[draggedAt]?.lane ?? 0]];
  const when = moment.replace(/^./, (first) => first.toLowerCase());
  const outcome = outcomeOf(ending ?? { kind: 'clean' });
  return { ...outcome, after, moment, caption: `**${actor} moves ${when}.** ${result}` };
}

function withFix(
  model: Model,
  story: Story,
  fix: string[],
  moves: Move[],
  index: number,
): Outcome[] {
  const machine = createMachine(model, { setup: story.setup, changes: fix });
  const orders = ordersOf(machine, moves, index);
  if (orders.length === 0)
    throw new Error(
      `With ${quoted(fix)}, the move "${moves[index]}" is never made. Leave out "fix".`,
    );
  return orders.map((order) => outcomeOf(replay(machine, order.moves).ending ?? { kind: 'clean' }));
}

export function compileRace(
  { move, question, fix }: Description,
  story: Story,
  model: Model,
  moves: Move[],
): CompiledRace {
  const index = moves.findLastIndex((each) => matchesMove(move, each));
  if (index < 0)
    throw new Error(`"race" drags "${move}", but run "${story.id}" makes ${quoted(moves)}.`);
  const machine = createMachine(model, story);
  const all = ordersOf(machine, moves, index).map((order) => {
    const telling = tell(model, machine, story, order.moves, order.at);
    return { ...telling, isHome: order.at === index, order: orderOf(telling) };
  });
  // Two positions with only hidden moves between them are one, unless they end differently.
  const isSame = (a?: (typeof all)[number], b?: (typeof all)[number]): boolean =>
    a?.chart.draggedAt === b?.chart.draggedAt && a?.order.label === b?.order.label;
  const told = all.find(({ isHome }) => isHome);
  const kept = all.filter(
    (each, at) => each === told || !(isSame(each, all[at - 1]) || isSame(each, told)),
  );
  if (kept.length < 2)
    throw new Error(`"race" drags "${move}", but it can be made at only one moment of the run.`);
  if (!told || told.trace.ending?.kind !== replay(machine, moves).ending?.kind) {
    throw new Error(
      `"race" drags "${move}", but in its own place it does not decide how run "${story.id}" ends. Drag a later move.`,
    );
  }
  const { events, draggedAt = 0 } = told.chart;
  return {
    index,
    charts: kept.map(({ chart }) => chart),
    race: {
      view: story.id,
      question,
      hue: actorHue(events[draggedAt]?.lane ?? 0),
      orders: kept.map(({ order }) => order),
      home: kept.indexOf(told),
      fixed: fix && withFix(model, story, fix, moves, index),
    },
  };
}
