import {
  allSetups,
  createMachine,
  explore,
  isReported,
  replay,
  runTo,
  type Model,
} from '../../../model/index.ts';
import { castOf } from './cast.ts';
import { chartOf } from './chart.ts';
import type { Cast } from './types.ts';

/** Every lane of a model, sized from the shortest run to each kind of ending in each set-up. */
export function castOfModel(model: Model): Cast {
  const charts = allSetups(model).flatMap((setup) => {
    const machine = createMachine(model, { setup });
    const graph = explore(machine);
    const nearest = new Map<string, number>();
    graph.states.forEach(({ ending }, index) => {
      if (ending && !nearest.has(ending.kind)) nearest.set(ending.kind, index);
    });
    return [0, ...nearest.values()].map((index) => {
      const trace = replay(machine, runTo(graph, index));
      const { ending } = trace;
      const reported = ending !== null && ending.kind !== 'clean' && isReported(model, ending);
      return { chart: chartOf(machine, trace), reported, timers: machine.system.timers ?? {} };
    });
  });
  const laneIds = Object.keys(model.lanes);
  const timed = charts.flatMap(({ timers }) => Object.values(timers).map(({ lane }) => lane));
  const reportedFirst = charts.toSorted((a, b) => Number(b.reported) - Number(a.reported));
  return castOf(
    reportedFirst.map(({ chart }) => chart),
    { keepIdle: true },
  ).map((part) => ({
    ...part,
    hasTimer: timed.includes(laneIds[part.lane] ?? ''),
  }));
}
