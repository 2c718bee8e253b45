import { load } from 'cheerio';
import { describe, expect, it } from 'vitest';
import { defineModel, explore } from '../../model/index.ts';
import { faultsOf, toyScene } from '../kit/define/test-support.ts';
import { hintFor } from './hint.ts';
import { playground } from './index.ts';
import { queryOfRun, runInQuery } from './link.ts';
import { renderOutcomes } from './outcomes/render.ts';
import { growTree, judgeTree, OFF_TREE } from './outcomes/tree.ts';
import { machineFor } from './run.ts';
import { Searcher } from './search.ts';
import { renderVerdict } from './verdict.ts';

const model = defineModel({
  lanes: { reader: 'Reader', owner: 'Owner' },
  switches: { rereads: { label: 'It reads again', options: { no: 'no', yes: 'yes' } } },
  changes: ['wait', 'sleep', 'skip', 'twice', 'nothing'],
  reported: { kind: 'freed', in: 'read_it' },
  simplifications: ['One buffer.'],
  build: (setup, has) => {
    const read = (id) => ({
      id,
      code: `${id}();`,
      label: id,
      run: (_, kernel) => kernel.use('buffer'),
    });
    const free = (id) => ({
      id,
      code: `${id}();`,
      label: id,
      run: (_, kernel) => kernel.free('buffer'),
    });
    const wait = {
      id: 'wait',
      code: 'wait();',
      label: 'wait',
      when: (_, world) => !world.position('reader'),
      waitsFor: 'the reader',
    };
    const note = { id: 'note', code: 'note();', label: 'note' };
    return {
      state: {},
      objects: { buffer: { label: 'buffer', live: true } },
      threads: [
        {
          id: 'reader',
          calls: ['read_it'],
          lines: [note, !has('skip') && read('read'), setup.rereads === 'yes' && read('again')],
        },
        {
          id: 'owner',
          lines: [
            has('wait') && wait,
            has('sleep') && { ...note, code: 'sleep();' },
            free('free'),
            has('twice') && free('refree'),
          ],
        },
      ],
    };
  },
});

const fix = (change, right = false) => ({
  label: change,
  changes: [change],
  right,
  why: 'Because.',
});
const point = (move) => ({ label: move, moves: [move] });
const description = {
  goal: 'break it.',
  safeBecause: [{ why: 'The read came first.' }],
  turningPoints: ['reader.read', 'owner.free', 'reader.again'].map(point),
  fixes: { wait: fix('wait', true), sleep: fix('sleep'), skip: fix('skip'), twice: fix('twice') },
};
const compile = (changes = {}) => toyScene(playground({ ...description, ...changes }), { model });
const game = compile();
const searched = (fixId = '') => {
  const machine = machineFor(game, { setup: {}, fix: fixId });
  return { machine, graph: explore(machine) };
};

describe('the build refuses a playground', () => {
  const withFix = (extra) => () => compile({ fixes: { ...description.fixes, ...extra } });

  it('whose right fix fails', () =>
    expect(withFix({ sleep: fix('sleep', true) })).toThrow('The right fix "sleep" fails'));
  it('whose fix changes no code', () =>
    expect(withFix({ none: fix('nothing') })).toThrow('"none" changes no line'));
  it('whose wrong fix passes', () => {
    expect(withFix({ both: { ...fix('wait'), changes: ['wait', 'sleep'] } })).toThrow(
      'No order fails with the fix "both"',
    );
  });
  it('whose turning points decide nothing', () => {
    const turningPoints = ['reader.note', 'reader.again', 'reader.again'].map(point);
    expect(() => compile({ turningPoints })).toThrow('do not decide the outcome');
  });
  it('whose turning points decide only the default set-up', () => {
    const turningPoints = ['reader.read', 'owner.free', 'reader.note'].map(point);
    expect(() => compile({ turningPoints })).toThrow('the outcome in set-up {"rereads":"yes"}');
  });
  const withPointIn = (setup) => () =>
    compile({
      turningPoints: [
        point('reader.read'),
        point('owner.free'),
        { ...point('reader.again'), setup },
      ],
    });
  it('that leaves a set-up too few turning points', () =>
    expect(withPointIn({ rereads: ['yes'] })).toThrow('in set-up {"rereads":"no"}, not 2'));
  it('whose turning point names an unknown set-up', () =>
    expect(withPointIn({ rereads: ['maybe'] })).toThrow('unknown option "maybe"'));
});

describe('the search', () => {
  it('catches a fix that only hides the reported crash', async () => {
    const verdict = await new Searcher(game).verdict('skip');
    expect(verdict.counterexample.setup).toEqual({ rereads: 'yes' });
    expect(renderVerdict(game, 'skip', verdict).markup).toContain(
      'only hides the reported failure',
    );
  });

  it('does not say "hides" of a fix under which only another failure is left', async () => {
    const other = {
      ...game,
      data: { ...game.data, fixes: [{ id: 'both', changes: ['wait', 'twice'], why: '' }] },
    };
    const { markup } = renderVerdict(other, 'both', await new Searcher(other).verdict('both'));
    expect(markup).toContain('The reported failure is gone, but the code fails another way.');
  });

  it('says where a failure of the reported kind has moved to', async () => {
    const verdict = await new Searcher(game).verdict('skip');
    const words = () => renderVerdict(game, 'skip', verdict).markup;
    expect(words()).not.toContain('That is in');
    const { failure } = verdict.counterexample;
    verdict.counterexample = {
      ...verdict.counterexample,
      failure: { ...failure, stack: ['pour'] },
    };
    expect(words()).toContain('That is in <code data-word>pour</code>');
  });

  it('says "not finished" past its limit, and never that no order fails', async () => {
    const { markup } = renderVerdict(game, 'wait', await new Searcher(game, 2).verdict('wait'));
    expect(markup).toContain('Not finished');
    expect(markup).not.toContain('No order fails');
  });
});

describe('a hint', () => {
  it('is the first move of the shortest way to a failure', () => {
    expect(hintFor(model, searched().graph, ['reader.note'])).toMatchObject({
      kind: 'move',
      move: 'owner.free',
      distance: 2,
    });
  });
  it('goes back to the last chance', () => {
    expect(hintFor(model, searched().graph, ['reader.note', 'reader.read'])).toMatchObject({
      kind: 'back',
      keep: 1,
    });
  });
  it('says when nothing can fail', () =>
    expect(hintFor(model, searched('wait').graph, [])).toEqual({ kind: 'none' }));
});

describe('the outcomes', () => {
  const points = game.data.turningPoints;
  const tree = growTree(points, searched());
  const ends = (fixId) =>
    Object.fromEntries(
      [...judgeTree(points, tree, searched(fixId))].map(([path, { failing }]) => [
        path,
        failing?.failure.kind ?? 'safe',
      ]),
    );

  it('end each branch once it is decided', () =>
    expect(ends('')).toEqual({ '/0': 'safe', '/1': 'freed' }));
  it('lose their red end under the right fix', () =>
    expect(ends('wait')).toEqual({ '/0': 'safe' }));
  it('mark a window that opens after the branch is decided', () => {
    const marked = points.map((each, index) => ({ ...each, opens: index === 0 }));
    const judgements = judgeTree(marked, tree, searched());
    expect(renderOutcomes({ points: marked, tree, judgements, played: null }).markup).toContain(
      'then reader.read <span class="opens">',
    );
  });
  it('keep a failure that leaves the tree', () => {
    const short = { ...tree, children: tree.children.slice(0, 1) };
    expect(judgeTree(points, short, searched()).get(OFF_TREE).failing.failure.kind).toBe('freed');
  });
});

it('a link restores the exact run', () => {
  const run = { setup: { rereads: 'yes' }, fix: 'sleep', moves: ['owner.note', 'reader.note'] };
  expect(queryOfRun(run)).toBe('?run=1&setup=rereads:yes&fix=sleep&moves=owner.note,reader.note');
  expect(runInQuery(game, queryOfRun(run))).toEqual(run);
});

describe('one right and one wrong fix', () => {
  it('are enough, and half a fix is a wrong one', () => {
    const whole = { ...fix('wait', true), changes: ['wait', 'sleep'] };
    const { fixes } = compile({ fixes: { whole, sleep: fix('sleep') } }).data;
    expect(fixes.map(({ standing }) => standing).sort()).toEqual(['half', 'right']);
  });
  it('are both needed', () => {
    expect(() => compile({ fixes: { wait: fix('wait', true) } })).toThrow('one that fails');
    expect(() => compile({ fixes: { sleep: fix('sleep') } })).toThrow('one that is "right"');
  });
});

it.each(['lockBoth', 'lock_both', '2', 'a b&c=d;#%2C+', '<"é\'>'])(
  'the fix "%s" survives a link and the page',
  (id) => {
    const odd = compile({ fixes: { [id]: fix('wait', true), sleep: fix('sleep') } });
    const run = { setup: { rereads: 'no' }, fix: id, moves: ['reader.note'] };
    expect(runInQuery(odd, new URL(queryOfRun(run), 'https://a.test/').search)).toEqual(run);
    const page = load(String(playground.render('play', odd)));
    for (const name of ['data-fix', 'data-diff'])
      expect([...page(`[${name}]`)].map(({ attribs }) => attribs[name])).toContain(id);
  },
);

it('lists the faults of its rows, fixes, reasons and turning points together', () => {
  const faults = faultsOf(() =>
    compile({
      goal: 'x'.repeat(111),
      rows: ['bufer'],
      safeBecause: [
        { made: ['reader.raed'], why: 'So.' },
        { setup: { size: 'big' }, why: 'So.' },
        { why: 'So.' },
      ],
      turningPoints: ['reader.reed', 'owner.fre', 'reader.again'].map(point),
      fixes: { sleep: fix('sleep', true), wait: fix('wait'), typo: fix('wiat') },
    }),
  );
  expect(faults.sort()).toEqual(
    [
      '"owner.fre" is not a move',
      '"reader.reed" is not a move',
      '"rows" names "bufer"',
      'No order fails with the fix "wait"',
      'unknown change "wiat"',
      'The right fix "sleep" fails',
      'unknown switch "size"',
      'goal: use at most 110 characters, not 111',
      'safeBecause names "reader.raed"',
    ].map((words) => expect.stringContaining(words)),
  );
});
