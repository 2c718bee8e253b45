import * as fc from 'fast-check';
import { Scorm12API, Scorm2004API } from 'scorm-again';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Store } from '../../components/kit/progress/store.ts';
import { DIALECTS } from './dialects.ts';
import { Lms } from './lms.ts';
import { EDITIONS } from './manifest.ts';
import { LmsSession } from './session.ts';
import { apiFor, enter, FIELDS, report } from './test-support.ts';

const questions = ['one', 'two'].map((name) => ({
  id: `quiz.${name}`,
  key: `a/quiz.${name}`,
  options: ['not-so', 'yes'],
  right: ['yes'],
}));
const [ONE, TWO] = questions.map(({ key }) => key);
const wait = (time = 0) => vi.advanceTimersByTimeAsync(time);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe.each(EDITIONS)('SCORM %s', (edition) => {
  const old = edition === '12';
  const fields = FIELDS[edition];
  const [no, yes] = old ? ['a', 'b'] : ['not_so', 'yes'];
  /** Unlike Moodle, some systems reopen a finished attempt for credit. */
  const reopened = { [fields.mode]: 'normal', [fields.credit]: 'credit' };

  async function open(attempts = [], entry = {}) {
    const visit = enter(edition, attempts, entry);
    const checker = new (old ? Scorm12API : Scorm2004API)({ logLevel: 5 });
    const lms = new Lms(apiFor(visit, checker), DIALECTS[edition]);
    const connection = { serverAnswers: async () => visit.link !== 'down', changed() {} };
    const learner = { questions, seconds: () => 3725.9, bookmark: () => '' };
    const session = new LmsSession(lms, learner, connection);
    const store = new Store(session);
    const update = (changes) => (store.update(changes), wait());
    const leave = () => {
      session.finish();
      expect(visit.errors).toEqual([]);
      return report(visit);
    };
    /** The link fails just after the server has answered, so the commit that follows is lost. */
    const dropAtCommit = () => {
      connection.serverAnswers = async () => {
        connection.serverAnswers = async () => visit.link !== 'down';
        visit.link = 'down';
        return true;
      };
    };
    await update({});
    return { visit, connection, session, store, update, leave, dropAtCommit };
  }

  test.each([
    ['preview', [], { button: 'preview' }],
    ['reviewing', [{ [fields.completion]: 'completed', [fields.score]: '0' }], {}],
    ['not for credit', [], { settings: { [fields.credit]: 'no-credit' } }],
  ])('%s: the lesson works, and nothing is written', async (words, attempts, entry) => {
    const { visit, session, store, update, leave } = await open(attempts, entry);
    await update({ [ONE]: 'yes', [TWO]: 'yes' });
    session.save();
    leave();
    expect([visit.writes, store.entries().get(TWO)]).toEqual([[], 'yes']);
    expect(store.warning).toContain(words);
    expect(session.grading).toContain('practice');
  });

  test('an answer counts though it is changed, cleared, or given on an earlier visit', async () => {
    const attempts = [];
    const first = await open(attempts);
    await first.update({ [TWO]: 'not-so' });
    await first.update({ [TWO]: 'yes' });
    first.store.clear();
    first.leave();
    const second = await open(attempts);
    await second.update({ [ONE]: 'yes', [TWO]: 'yes' });
    expect(second.leave()).toMatchObject({
      score: '50',
      answers: [`quiz.two=${no}:wrong`, `quiz.one=${yes}:right`],
    });
  });

  test('a record from before first answers were kept opens whole, and its score stays', async () => {
    const record = `v1;a/play=solved;${ONE}=not-so;a/done=1`;
    const stored = {
      'cmi.suspend_data': record,
      [fields.completion]: 'completed',
      [fields.success]: 'failed',
      [fields.score]: '50',
      [fields.exit]: 'suspend',
    };
    const { session, update, leave } = await open([stored], { settings: reopened });
    expect(session.read()).toBe(record);
    await update({ [ONE]: 'yes', [TWO]: 'yes' });
    expect(session.grading).toContain('50%');
    expect(leave()).toMatchObject({ status: 'failed', score: '50', answers: [] });
  });

  test('the answers in such a record count, if it has no score yet', async () => {
    const stored = { 'cmi.suspend_data': `v1;${ONE}=not-so`, [fields.exit]: 'suspend' };
    const { update, leave } = await open([stored]);
    await update({ [ONE]: 'yes', [TWO]: 'yes' });
    expect(leave()).toMatchObject({
      score: '50',
      answers: [`quiz.one=${no}:wrong`, `quiz.two=${yes}:right`],
    });
  });

  test.each([
    ['yes', 'suspend'],
    ['not-so', old ? '' : 'normal'],
  ])('only a failure ends the attempt: "%s" exits with "%s"', async (option, exit) => {
    const { update, leave } = await open();
    await update({ [ONE]: 'yes', [TWO]: option });
    expect(leave().exit).toBe(exit);
  });

  test.each([
    ['0', 'passed'],
    [old ? '50' : '0.5', 'passed'],
    [old ? '51' : '0.51', 'failed'],
  ])('with a pass mark of %s, half right has %s', async (mark, status) => {
    const field = old ? 'cmi.student_data.mastery_score' : 'cmi.scaled_passing_score';
    const { update, leave } = await open([], { settings: { [field]: mark } });
    await update({ [ONE]: 'yes', [TWO]: 'not-so' });
    expect(leave().status).toBe(status);
  });

  test('an answer whose option is gone does not complete the lesson', async () => {
    const { update, leave } = await open();
    await update({ [ONE]: 'yes', [TWO]: 'maybe' });
    expect(leave().status).toBe('incomplete');
  });

  test('a record too long for SCORM 1.2 is refused, and the stored one stays', async () => {
    const { session, leave } = await open();
    expect(() => session.write('v1;a/b='.padEnd(4097, 'x'))).toThrow('4097 characters');
    expect(leave().record).toBe('v1');
  });

  test('a visit that goes nowhere keeps the bookmark, and reports its time', async () => {
    const bookmark = old ? 'cmi.core.lesson_location' : 'cmi.location';
    const { visit, leave } = await open([{ [bookmark]: 'stack:2', [fields.exit]: 'suspend' }]);
    expect(leave().time).toBe(old ? '0001:02:05' : 'PT3725S');
    expect(visit.stored[bookmark]).toBe('stack:2');
  });

  test('a learner is warned while a dead link is still slow to fail', async () => {
    const { connection, store, update } = await open();
    connection.serverAnswers = () => new Promise(() => undefined);
    await update({ [ONE]: 'yes' });
    await wait(3000);
    expect(store.warning).toContain('No connection');
  });

  test('however the link fails, the learner is warned and the attempt arrives whole', async () => {
    const fault = fc.constantFrom('up', 'down', 'refusing', 'at the commit');
    const option = fc.constantFrom('yes', 'not-so');
    const step = fc.record({ fault, option, lingers: fc.boolean() });
    const run = fc.asyncProperty(step, step, fc.boolean(), async (one, two, leavesAtOnce) => {
      vi.clearAllTimers();
      const [clean, faulty] = [await open(), await open()];
      for (const [key, { fault, option, lingers }] of [
        [ONE, one],
        [TWO, two],
      ]) {
        if (fault === 'at the commit') faulty.dropAtCommit();
        else faulty.visit.link = fault;
        await clean.update({ [key]: option });
        await faulty.update({ [key]: option });
        expect(faulty.store.warning === '').toBe(fault === 'up');
        if (lingers) await wait(60_000);
      }
      faulty.visit.link = 'up';
      if (leavesAtOnce) [clean, faulty].forEach(({ leave }) => leave());
      else await wait(60_000);
      expect(faulty.visit.errors).toEqual([]);
      // Moodle's 1.2 takes no notice of the exit, so it is not sent twice.
      const held = ({ visit }) => ({ ...visit.stored, ...(old && { [fields.exit]: '' }) });
      expect(held(faulty)).toEqual(held(clean));
      expect(report(faulty.visit).answers).toHaveLength(2);
    });
    await fc.assert(run, { seed: 4, numRuns: 100 });
  });
});
