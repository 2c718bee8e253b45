/** A trainer's notes made from the lesson alone, for whatever `teach.ts` leaves out. */
import { sum } from 'd3-array';
import { CRASH_FILE } from '../components/kit/define/fields.ts';
import type { QuizQuestion } from '../components/quiz/compile.ts';
import { isStepped, type KindName, type SteppedName } from '../components/registry/scene.ts';
import { isLeading } from '../components/suspects/compile.ts';
import { figuresShown, quizOf, type Case } from './case.ts';
import { sceneOf } from './compile.ts';
import { CLASS_MINUTES, type Activity, type Notes, type OpenQuestion } from './teaching-schema.ts';

interface Use {
  /** Its share of the class's time, relative to the other figures. */
  weight: number;
  title: string;
  notes: string;
}

const STEPPING: Use = {
  weight: 2,
  title: 'Step through it',
  notes: 'Before each step, ask the room what will change.',
};

const USES: Record<Exclude<KindName, SteppedName>, Use> = {
  dump: {
    weight: 3,
    title: 'Read the evidence',
    notes: 'Hand out the worksheet. Let pairs mark what matters, then open those fields.',
  },
  exam: {
    weight: 6,
    title: 'Sit the exam',
    notes: 'Each learner works alone. Give no hints.',
  },
  marking: {
    weight: 3,
    title: 'Mark the raw text',
    notes: 'Hand out the worksheet and explain nothing. Pairs mark lines, then compare with ours.',
  },
  suspects: {
    weight: 2,
    title: 'Vote on the cause',
    notes: 'Take a vote and a reason for each suspect before you commit to one.',
  },
  playground: {
    weight: 4,
    title: 'Break it, then fix it',
    notes: 'Pairs cause the crash, then predict the result of each fix before testing it.',
  },
  gdb: {
    weight: 3,
    title: 'Ask the debugger',
    notes: 'Pairs answer its questions by typing commands. Ask which command settled each.',
  },
  quiz: { weight: 2, title: 'Check', notes: 'Everyone answers alone, then compares.' },
};

const READING: Activity = {
  minutes: CLASS_MINUTES,
  title: 'Read and discuss',
  notes: 'Read the lesson together, and stop after each section for questions.',
  figures: [],
};

function planOf(theCase: Case): Activity[] {
  const uses = figuresShown(theCase).map((id) => {
    const scene = sceneOf(theCase.lesson, id);
    return { id, ...(isStepped(scene) ? STEPPING : USES[scene.kind]) };
  });
  if (uses.length === 0) return [READING];
  const weightOfFirst = (count: number): number => sum(uses.slice(0, count), (use) => use.weight);
  // Rounding each start, and not each length, keeps the total exact.
  const startOf = (index: number): number =>
    Math.round((CLASS_MINUTES * weightOfFirst(index)) / weightOfFirst(uses.length));
  return uses.map(({ id, title, notes }, index) => ({
    minutes: startOf(index + 1) - startOf(index),
    title,
    notes,
    figures: [id],
  }));
}

/** A quiz question may make no sense without its options, so they join the question. */
function spoken({ ask, exercise, options }: QuizQuestion): OpenQuestion {
  const right = options.find((option) => option.right);
  return {
    ask: `${ask} ${options.map(({ text }, index) => `(${index + 1}) ${text}`).join(' ')}`,
    code: exercise,
    answer: `**${right?.text}** ${right?.why}`,
  };
}

export function draftNotes(theCase: Case): Notes {
  const lineUps = Object.values(theCase.lesson.scenes).filter((scene) => scene.kind === 'suspects');
  const suspects = lineUps.flatMap((scene) => Object.values(scene.suspects));
  const causes = suspects.filter(isLeading);
  return {
    objectives: [`${theCase.skill}.`],
    assumes: 'Learners should be able to read C, and know what a stack and a thread are.',
    plan: planOf(theCase),
    discussion: quizOf(theCase).map(spoken),
    wrongTurns: suspects
      .filter(({ verdict }) => verdict === 'ruled out')
      .map(({ name, against }) => ({ turn: name, reply: against })),
    worksheet: {
      brief: theCase.question,
      exhibits: theCase.read(CRASH_FILE) ? [{ title: 'The report', file: CRASH_FILE }] : [],
      tasks: [
        {
          ask: 'Mark the lines that matter. What could have caused this, and what in the report supports your theory?',
          answer:
            causes.map((cause) => `**${cause.name}** ${cause.for}`).join(' ') ||
            "Compare each theory with the lesson's verdict.",
        },
        {
          ask: 'Think of a rival theory. What rules it out, or what would you need to see?',
          answer:
            suspects
              .filter((suspect) => !causes.includes(suspect))
              .map(({ name, against }) => `**${name}** ${against}`)
              .join(' ') || 'A good answer names a value that the two theories disagree about.',
        },
      ],
    },
  };
}
