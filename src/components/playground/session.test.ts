import { describe, expect, it } from 'vitest';
import { adviceFor } from './advice.ts';
import { firstRun } from './run.ts';
import { Searcher } from './search.ts';
import { Session } from './session.ts';
import { toyGame } from './test-support.ts';
import { renderVerdict } from './verdict.ts';
import { departure } from './wording.ts';

const game = toyGame();
const start = firstRun(game);
const searcher = new Searcher(game);
const CRASH = ['owner.trace', 'owner.free', 'reader.start', 'reader.read'];
const opened = (moves = []) => new Session(game, { ...start, moves });
const advice = ({ situation, caused }) => adviceFor(game, searcher, situation, caused);

function play(session, moves) {
  for (const move of moves) session.move(move);
  return session;
}

describe('a playground is solved', () => {
  it("by the reader's own moves", () => expect(play(opened(), CRASH).solved).toBe(true));
  it('not by a link to a crash', () => expect(opened(CRASH).solved).toBe(false));

  it.each([1, 2, 3])('not by finishing a linked run from move %i', (kept) => {
    expect(play(opened(CRASH.slice(0, kept)), CRASH.slice(kept)).solved).toBe(false);
    const undone = opened(CRASH);
    undone.rewind(kept);
    expect(play(undone, CRASH.slice(kept)).solved).toBe(false);
  });

  it('not by a replay, nor by making its last move again', () => {
    const session = opened();
    session.replay({ ...start, moves: CRASH });
    expect(session.solved).toBe(false);
    session.rewind(3);
    expect(play(session, CRASH.slice(3)).solved).toBe(false);
  });

  it('by starting a linked run again', () => {
    const session = opened(CRASH);
    session.rewind(0);
    expect(play(session, CRASH).solved).toBe(true);
  });

  it("not by a remote's move, until the reader takes it back and makes it", () => {
    const session = play(opened(), CRASH.slice(0, 3));
    session.move(CRASH[3], true);
    expect(session.solved).toBe(false);
    session.rewind(3);
    expect(play(session, CRASH.slice(3)).solved).toBe(true);
  });
});

it("a replay says what it changed, and the reader's set-up and fix come back", () => {
  const session = opened();
  const own = { setup: { ...start.setup, writes: 'yes' }, fix: 'sleep' };
  session.choose(own);
  session.replay({ ...start, moves: CRASH });
  expect(departure(game.model, session.situation.run, session.chosen)).toContain(
    'changes the set-up to “It writes: no”, and drops your fix',
  );
  session.rewind(0);
  expect(session.situation.run).toEqual({ ...own, moves: [] });
  expect(departure(game.model, session.situation.run, session.chosen)).toBe('');
});

it('a verdict names no switch that only shortens the failing run', async () => {
  const { markup } = renderVerdict(game, 'skip', await searcher.verdict('skip'));
  expect(markup).toMatch(/it fails with “[^”]+: yes”\./);
  expect(markup).not.toContain('Tracing');
});

describe('hints', () => {
  async function follow(session) {
    while (!session.solved) session.move((await advice(session)).move);
    return session.situation.trace.ending.kind;
  }

  it('lead to the reported failure, then on to another, then to the fixes', async () => {
    const session = opened();
    session.choose({ setup: { ...start.setup, again: 'yes' } });
    expect(await follow(session)).toBe('freed');
    expect(await advice(session)).toMatchObject({
      words: expect.stringContaining('double free'),
      keep: 3,
    });
    session.rewind(0);
    expect(await follow(session)).toBe('double-free');
    expect((await advice(session)).words).toContain('Try a fix');
  });

  it('name the one switch that the next goal needs', async () => {
    const { words } = await advice(play(opened(), CRASH));
    expect(words).toMatch(/\(double free\) needs the set-up “It may free again: yes”\.$/);
  });

  it('keep to the first goal for a reader who has only watched it', async () => {
    const setup = { ...start.setup, again: 'yes' };
    const session = new Session(game, { setup, fix: '', moves: CRASH });
    session.rewind((await advice(session)).keep);
    expect(await follow(session)).toBe('freed');
  });
});
