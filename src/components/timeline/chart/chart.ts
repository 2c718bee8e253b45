/** Turns the engine's trace into events, calls, arrows and bars. */
import {
  codeOf,
  type Ending,
  type Machine,
  type Trace,
  type TraceStep,
} from '../../../model/index.ts';
import { callsIn } from './calls.ts';
import { failureName } from './failure-names.ts';
import { rowsOf } from './rows.ts';
import { numbering, spansOf, timedRun, warns, type TimedRun } from './timed-run.ts';
import type { Band, Chart, LaneEvent, Message, Wait } from './types.ts';

/** The endings that no single move causes. */
const JUDGED_AT_END: Ending['kind'][] = ['clean', 'deadlock', 'leak', 'warning', 'rule'];

function messagesOf({ machine, steps, laneOf }: TimedRun): Message[] {
  const messages: Message[] = [];
  const inFlight: Record<string, Message[]> = {};
  for (const { step, time, shown } of steps) {
    for (const effect of step.effects) {
      if (!('queue' in effect)) continue;
      const queue = (inFlight[effect.queue] ??= []);
      if (effect.kind === 'take') {
        const taken = queue.shift();
        if (taken && shown) taken.takenAt = time;
        continue;
      }
      const lane = laneOf(machine.system.queues?.[effect.queue]?.lane);
      const lost = effect.kind === 'lose';
      const message = { from: time, lane, label: effect.message, lost, takenAt: null };
      if (!lost) queue.push(message);
      if (shown && lane >= 0 && lane !== laneOf(step.lane)) messages.push(message);
    }
  }
  return messages;
}

function waitsOf({ machine, trace: { ending }, steps, laneOf }: TimedRun): Wait[] {
  const timers = machine.system.timers ?? {};
  const waits: Wait[] = [];
  const running = new Map<string, Wait>();
  const start = (id: string, from: number): void => {
    const { label = '', lane } = timers[id] ?? {};
    const wait = { from, to: null, label, lane: laneOf(lane), fired: false };
    running.set(id, wait);
    waits.push(wait);
  };
  for (const [id, { armed }] of Object.entries(timers)) if (armed) start(id, -1);
  for (const { step, time } of steps) {
    for (const effect of step.effects) {
      if (!('timer' in effect)) continue;
      const earlier = running.get(effect.timer);
      if (earlier) Object.assign(earlier, { to: time, fired: effect.kind === 'fire' });
      running.delete(effect.timer);
      if (effect.kind === 'arm') start(effect.timer, time);
    }
  }
  for (const [id, wait] of running)
    wait.fired = ending?.kind === 'deadlock' && ending.expired?.includes(id) === true;
  return waits.filter(({ from, to }) => from !== to);
}

function bandsOf(run: TimedRun): Band[] {
  return (run.machine.system.bands ?? []).flatMap((band, index) => {
    const lane = band.kind === 'frozen' ? run.laneOf(band.lane) : null;
    const spans = spansOf(run, ({ bands }) => (bands[index] ? band.label : ''));
    return spans.map((span) => ({ ...span, lane }));
  });
}

function eventsOf({ trace, steps, laneOf }: TimedRun): LaneEvent[] {
  const faulted = trace.ending !== null && !JUDGED_AT_END.includes(trace.ending.kind);
  const idOf = numbering();
  return steps
    .filter(({ shown }) => shown)
    .map(({ step, thread, line, stuck }) => {
      const above = codeOf({ ...thread, lines: thread.lines.slice(0, thread.lines.indexOf(line)) });
      const isFault = faulted && step === trace.steps.at(-1);
      return {
        id: idOf(`${thread.id}-${line.id}`),
        lane: laneOf(step.lane),
        label: step.label,
        thread: thread.id,
        code: [above.length, line.code.split('\n').length],
        tone: stuck ? 'stuck' : isFault ? 'fault' : warns(step) ? 'warning' : undefined,
      };
    });
}

export function outcomeOf(ending: Ending): NonNullable<Chart['outcome']> {
  return ending.kind === 'clean'
    ? { label: 'safe', failed: false }
    : { label: failureName(ending), failed: true };
}

export function chartOf(
  machine: Machine,
  trace: Trace,
  isShown: (step: TraceStep) => boolean = () => true,
): Chart {
  const run = timedRun(machine, trace, isShown);
  const events = eventsOf(run);
  const marked = events.flatMap(({ tone }, time) => (tone ? time : []));
  const failing = marked.filter((time) => events[time]?.tone !== 'warning');
  const waits = waitsOf(run);
  const watchdog = waits.find(({ fired, to }) => fired && to === null);
  const outcome = watchdog && { label: `${watchdog.label} runs out`, failed: true };
  return {
    lanes: Object.values(machine.lanes),
    events,
    calls: callsIn(run, failing, marked.slice(0, 1)),
    messages: messagesOf(run),
    waits,
    bands: bandsOf(run),
    rows: rowsOf(run),
    outcome: outcome ?? (trace.ending && outcomeOf(trace.ending)),
  };
}
