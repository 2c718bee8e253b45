import type { Steps } from '../kit/player/scene.ts';
import { sourceName } from './picture/plan.ts';
import type { TimelineData } from './scene.ts';

/** The stack figure that shows the real crash, from its failing function down. */
export interface ReportedStack {
  figure: string;
  /** A `dashed` frame is one that the report does not print. */
  frames: { name: string; site: string; dashed: boolean }[];
  reconstructed: boolean;
  modelled?: boolean;
}

/** Lets a timeline line its failing stack up with the report's, and lead on to that figure. */
export function tieTo(
  { data, views, race }: Steps<TimelineData>,
  { figure, frames, reconstructed, modelled }: ReportedStack,
  reportText: string,
): void {
  const printed = frames.filter(({ dashed }) => !dashed).map(({ name }) => sourceName(name));
  const words = new Set([...reportText.split(/\W+/), ...printed]);
  const names = data.runs
    .flatMap(({ chart, orders = [] }) => [chart, ...orders])
    .flatMap(({ calls }) => calls.map(({ name }) => name));
  data.report = {
    frames: frames.map(({ name, site }) => ({ name, site })),
    reconstructed,
    modelled,
    named: [...new Set(names)].filter((name) => modelled || words.has(sourceName(name))),
  };
  const onward = { label: 'Unwind it', href: `#${figure}` };
  data.runs.forEach(({ chart: { reportedAt = -1 }, stops, orders }, view) => {
    const steps = views[view]?.steps ?? [];
    for (const step of [steps[stops.findIndex((shown) => shown > reportedAt)], steps.at(-1)])
      if (step && reportedAt >= 0) step.onward = onward;
    orders?.forEach(({ reportedAt = -1 }, index) => {
      const order = race?.orders[index];
      if (order && reportedAt >= 0) order.onward = onward;
    });
  });
}
