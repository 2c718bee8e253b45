import { describe, expect, test } from 'vitest';
import { findingsOf, readCrash } from '../../src/crash/index.ts';
import { driverOf, labNamed, labNames, patchedDriverOf, textOf } from './catalogue.ts';
import { recordingOf, sourceDigest } from './record.ts';

/** The reader's first finding, and the function that it sends the learner to. */
const READINGS = {
  barometer: ['register-offset', 'tally_count'],
  beacon: ['list-corruption', 'table_remove'],
  charger: ['hung-task', undefined],
  'ipoib-flush-deadlock': ['lockdep', 'link_flush'],
  mixer: ['kasan', 'strip_set_level'],
  'nouveau-hotplug-hang': ['hung-task', undefined],
  'nullblk-poll-timeout': ['null-offset', 'request_time_out'],
  plotter: ['kasan', 'plotter_done'],
  'rxe-timer-race': ['refcount', 'queue_schedule'],
  'srpt-port-removal': ['kasan', 'channel_release'],
  turnstile: ['null-offset', 'badge_stamp'],
};

test.each(Object.entries(READINGS))("the reader explains %s's report", (name, [kind, place]) => {
  const findings = findingsOf(readCrash(recordingOf(labNamed(name)).report));
  const [, named] = /faddr2line .*? (\w+)\+0x/.exec(JSON.stringify(findings)) ?? [];
  expect([findings[0].kind, named]).toEqual([kind, place]);
});

describe.each(labNames())('%s', (name) => {
  const lab = labNamed(name);
  const recording = recordingOf(lab);
  const sources = driverOf(lab) + textOf(`${lab.folder}/trigger.c`);

  test("was recorded from today's sources, and has a fix that applies", () => {
    expect(recording.digest, `Run ./run lab ${name} --record`).toBe(sourceDigest(lab));
    expect(patchedDriverOf(lab)).not.toBe(driverOf(lab));
  });

  test("holds no line of source but the lab's own, and no absolute path", () => {
    const frames = recording.threads.flatMap((thread) => [thread, ...thread.frames]);
    const said = [...recording.texts, ...frames.map(({ says }) => says)].join('\n');
    const kit = ['lab.c', 'race.c'].map((file) => textOf(`${import.meta.dirname}/guest/${file}`));
    const own = [sources, ...kit].join('');
    const listed = said.match(/(?<=^\d+\t).+/gm);
    expect(listed.length).toBeGreaterThan(10);
    expect(listed.filter((line) => !own.includes(line))).toEqual([]);
    expect(said.match(/(?<![\w.*])\/\w+\/\S+/g)).toBeNull();
  });

  test("the reader finds one incident, and the calls that gdb's unwinder finds", () => {
    const crash = readCrash(recording.report);
    expect([crash.incidents.length, crash.unreadLines]).toEqual([1, []]);

    const isOwn = (name) => Object.hasOwn(recording.functions, name);
    const traces = crash.stacks.filter(({ title }) => title === 'Call Trace');
    const read = traces.map(({ frames }) => {
      const calls = frames.filter(({ reliable }) => reliable).map(({ symbol }) => symbol);
      // An oops names its newest function in the RIP line alone.
      return (
        crash.registers.cr2 && crash.fault?.code ? [crash.fault.symbol, ...calls] : calls
      ).filter(isOwn);
    });
    const unwound = recording.threads.map(({ frames }) =>
      frames.map((frame) => frame.function).filter(isOwn),
    );
    expect(read.length).toBeGreaterThan(0);
    expect(read).toEqual(
      unwound
        .filter((_, index) => index === 0 || recording.threads[index].select.startsWith('lab-task'))
        .slice(0, read.length),
    );
  });
});
