/** What the two editions of SCORM call the same things. */
import { letter } from '../../components/kit/question/letter.ts';
import type { Edition } from './manifest.ts';
import { isRight, type Answer, type KeyedQuestion } from './score.ts';

export type Call = 'initialize' | 'get' | 'set' | 'commit' | 'finish' | 'lastError';
type Field =
  | 'mode'
  | 'credit'
  | 'completion'
  | 'success'
  | 'score'
  | 'passMark'
  | 'bookmark'
  | 'exit'
  | 'time';
export type Values = Record<string, string>;

export interface Dialect {
  /** The global that the LMS provides. */
  api: string;
  calls: Record<Call, string>;
  fields: Record<Field, string>;
  /** What the pass mark is out of. */
  fullMarks: number;
  /** Error codes that mean only that the LMS has no such value. */
  absent: string[];
  /** The way to exit that ends an attempt, where `suspend` keeps it. */
  ending: string;
  /** `score` is a percentage. */
  result(score: number, passed: boolean): Values;
  /** The fields under `cmi.interactions.n`, in the order in which they must be set. */
  interaction(answer: Answer): Values;
  duration(seconds: number): string;
  /** Another valid value, for a field that the LMS would not resend. See `Outbox.#markUnsent`. */
  standIn(field: string, value: string): string | undefined;
}

function padded(value: number, digits: number): string {
  return String(Math.floor(value)).padStart(digits, '0');
}

/** SCORM 1.2 names a choice by one character. Ours is its letter in the trainer's key. */
function choiceLetter(option: string, question: KeyedQuestion): string {
  return letter(question.options.indexOf(option)).toLowerCase();
}

/** Moodle refuses a hyphen in the name of a SCORM 2004 choice. */
function choiceName(option: string): string {
  return option.replaceAll('-', '_');
}

/** A listing has more lines than there are letters, so a line is reported as a number filled in. */
function asked(
  { question, option }: Answer,
  response: string,
  nameOf: typeof choiceLetter,
): Values {
  const { id, options, right, lines } = question;
  const name = (each: string): string => lines?.[options.indexOf(each)] ?? nameOf(each, question);
  const patterns = right.map(
    (each, index) => [`correct_responses.${index}.pattern`, name(each)] as const,
  );
  return {
    id,
    type: lines ? 'fill-in' : 'choice',
    ...Object.fromEntries(patterns),
    [response]: name(option),
  };
}

/**
 * Keyed by the last part of a field's name. Each is harmless if it reaches the server: the attempt
 * stays unfinished with its record whole, and the next launch reports the result.
 */
const STAND_INS: Record<string, (value: string) => string> = {
  suspend_data: (record) => `${record};`,
  lesson_status: () => 'incomplete',
  raw: (score) => Math.abs(Number(score) - 0.01).toFixed(2),
  min: () => '0.01',
  max: () => '99.99',
  id: (id) => `${id}.`,
  type: () => 'likert',
  pattern: () => '0',
  student_response: () => '0',
  result: () => 'neutral',
};

export const DIALECTS: Record<Edition, Dialect> = {
  '12': {
    api: 'API',
    calls: {
      initialize: 'LMSInitialize',
      get: 'LMSGetValue',
      set: 'LMSSetValue',
      commit: 'LMSCommit',
      finish: 'LMSFinish',
      lastError: 'LMSGetLastError',
    },
    fields: {
      mode: 'cmi.core.lesson_mode',
      credit: 'cmi.core.credit',
      completion: 'cmi.core.lesson_status',
      success: 'cmi.core.lesson_status',
      score: 'cmi.core.score.raw',
      passMark: 'cmi.student_data.mastery_score',
      bookmark: 'cmi.core.lesson_location',
      exit: 'cmi.core.exit',
      time: 'cmi.core.session_time',
    },
    fullMarks: 100,
    absent: ['401'],
    ending: '',
    result: (score, passed) => ({
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(score),
      'cmi.core.lesson_status': passed ? 'passed' : 'failed',
    }),
    interaction: (answer) => ({
      ...asked(answer, 'student_response', choiceLetter),
      result: isRight(answer) ? 'correct' : 'wrong',
    }),
    duration: (seconds) =>
      `${padded(seconds / 3600, 4)}:${padded((seconds / 60) % 60, 2)}:${padded(seconds % 60, 2)}`,
    standIn: (field, value) => STAND_INS[field.split('.').at(-1) ?? '']?.(value),
  },
  '2004': {
    api: 'API_1484_11',
    calls: {
      initialize: 'Initialize',
      get: 'GetValue',
      set: 'SetValue',
      commit: 'Commit',
      finish: 'Terminate',
      lastError: 'GetLastError',
    },
    fields: {
      mode: 'cmi.mode',
      credit: 'cmi.credit',
      completion: 'cmi.completion_status',
      success: 'cmi.success_status',
      score: 'cmi.score.raw',
      passMark: 'cmi.scaled_passing_score',
      bookmark: 'cmi.location',
      exit: 'cmi.exit',
      time: 'cmi.session_time',
    },
    fullMarks: 1,
    absent: ['402', '403'],
    ending: 'normal',
    result: (score, passed) => ({
      'cmi.score.min': '0',
      'cmi.score.max': '100',
      'cmi.score.raw': String(score),
      'cmi.score.scaled': String(score / 100),
      'cmi.completion_status': 'completed',
      'cmi.success_status': passed ? 'passed' : 'failed',
    }),
    interaction: (answer) => ({
      ...asked(answer, 'learner_response', choiceName),
      result: isRight(answer) ? 'correct' : 'incorrect',
    }),
    duration: (seconds) => `PT${Math.floor(seconds)}S`,
    // Moodle's 2004 commit carries every change since the launch.
    standIn: () => undefined,
  },
};
