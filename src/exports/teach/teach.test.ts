import { load } from 'cheerio';
import { describe, expect, it } from 'vitest';
import { quiz, stack, teaching } from '../../lesson/authoring.ts';
import { quizOf, type Case } from '../../lesson/case.ts';
import { compileTeaching } from '../../lesson/teaching.ts';
import { toyLesson } from '../../lesson/test-support.ts';
import { renderGuide } from './guide.ts';
import { renderKey, renderWorksheet } from './sheets.ts';

const MARKUP = '<i>a</i> & <script>b</script>';
const TEXTS: Record<string, string> = { 'crash.txt': `RIP <ffff>\r\n\r\n${MARKUP}\r\n` };
const question = {
  ask: 'Which?',
  exercise: 'eax=0',
  options: {
    yes: { text: 'This one', why: 'It is null.', right: true },
    no: { text: 'That one', why: 'It is not.' },
    neither: { text: 'Neither', why: 'One is.' },
  },
};
const theCase: Case = {
  lesson: toyLesson({
    stack: stack({ title: MARKUP, context: 'A thread', frames: {}, unwind: [{ caption: 'All.' }] }),
    quiz: quiz({ questions: { one: question, two: question, three: question } }),
  }),
  question: 'What went wrong?',
  skill: 'read a stack',
  body: '<Figure id="stack" />\n<Figure id="quiz" />',
  read: (file) => TEXTS[file],
};
const compile = (notes: unknown) => compileTeaching(theCase, { default: notes });
const activity = { minutes: 45, title: 'Read', notes: 'Aloud.' };
const worksheet = { brief: MARKUP, exhibits: [], tasks: [{ ask: MARKUP, answer: MARKUP }] };

describe("a trainer's notes", () => {
  it('are drafted from the lesson when the case has none', () => {
    const { plan, discussion, exhibits } = compileTeaching(theCase);
    expect(plan.map(({ minutes, figures }) => [minutes, figures])).toEqual([
      [23, ['stack']],
      [22, ['quiz']],
    ]);
    expect(discussion).toHaveLength(3);
    expect(exhibits).toEqual([{ title: 'The report', text: `RIP <ffff>\n\n${MARKUP}` }]);
  });

  it('keep the parts that the author wrote, and draft the rest', () => {
    const notes = compile(teaching({ assumes: 'Hex.' }));
    expect(notes).toMatchObject({ assumes: 'Hex.', objectives: ['read a stack.'] });
  });

  it('show only the lines that an exhibit asks for', () => {
    const exhibits = [{ title: 'End', lines: [3, 3] }];
    expect(compile({ worksheet: { ...worksheet, exhibits } }).exhibits[0]?.text).toBe(MARKUP);
  });

  it.each([
    [undefined, 'Export the notes as the default'],
    [{ plans: [] }, '"plans"'],
    [{ objectives: [] }, 'objectives: give at least one'],
    [{ assumes: '[C]{pink}' }, 'assumes: "pink" is not a hue'],
    [{ plan: [activity, { ...activity, minutes: 5 }] }, '50 minutes (45 + 5), but a class has 45'],
    [{ plan: [{ ...activity, figures: ['gone'] }] }, '"gone", but the lesson shows "stack"'],
    [{ worksheet: { ...worksheet, exhibits: [{ title: 'A', file: 'b.txt' }] } }, 'file "b.txt"'],
    [{ worksheet: { ...worksheet, exhibits: [{ title: 'A', lines: [2, 9] }] } }, 'lines 1 to 3'],
  ])('are refused with the file and the cause (%#)', (notes, cause) => {
    expect(() => compile(notes)).toThrow('content/cases/toy/teach.ts: ');
    expect(() => compile(notes)).toThrow(cause);
  });
});

describe("the trainer's pages", () => {
  const notes = compile({ worksheet: { ...worksheet, exhibits: [{ title: `"${MARKUP}` }] } });

  it('keep markup in a title, a task or a dump as text', () => {
    const guide = renderGuide({
      theCase,
      teaching: notes,
      primers: [],
      slides: { count: 0, sections: new Map(), figures: new Map() },
    });
    for (const { markup } of [guide, renderWorksheet(notes), renderKey(notes, [])]) {
      const $ = load(markup);
      expect($('script, i:not(:empty)')).toHaveLength(0);
      expect($.text()).toContain(MARKUP);
    }
  });

  it('letter each right answer by its place in the printed quiz', () => {
    const questions = quizOf(theCase);
    const $ = load(renderKey(notes, questions).markup);
    const answers = $('.answer strong').toArray();
    expect(answers.map((answer) => $(answer).text())).toEqual(
      questions.map(
        ({ options }) => `${'ABC'[options.findIndex(({ id }) => id === 'yes')]}: This one.`,
      ),
    );
  });
});
