// An LMS with the habits of Moodle 4.4's SCORM module. It needs no browser: the unit tests call it
// directly, and the browser tests put it in a page.
import type { Values } from './dialects.ts';
import type { Api } from './lms.ts';
import type { Edition } from './manifest.ts';

interface Tree {
  [name: string]: Tree | string;
}

/** scorm-again's API, which holds the values and knows the standard's rules. */
type Checker = Api & { lastErrorCode: string; loadFromJSON(values: Tree, root: string): void };

export interface Visit {
  edition: Edition;
  /** What the launch hands to the lesson. */
  given: Values;
  /** The server's copy of the attempt. */
  stored: Values;
  /** `down` loses a commit and says "true". `refusing` is a learner who has been logged out. */
  link: 'up' | 'down' | 'refusing';
  /** A call that always fails. */
  broken?: string;
  /** Every call that is not a read. */
  writes: string[];
  /** The calls that broke the standard's rules, or Moodle's. */
  errors: string[];
}

export interface Entry {
  /** Preview, or the box "Start a new attempt". */
  button?: 'preview' | 'new attempt';
  /** What another LMS might set, such as a pass mark, over what Moodle would. */
  settings?: Values;
  broken?: string;
}

export const FIELDS = {
  '12': {
    mode: 'cmi.core.lesson_mode',
    credit: 'cmi.core.credit',
    completion: 'cmi.core.lesson_status',
    success: 'cmi.core.lesson_status',
    score: 'cmi.core.score.raw',
    exit: 'cmi.core.exit',
    time: 'cmi.core.session_time',
  },
  '2004': {
    mode: 'cmi.mode',
    credit: 'cmi.credit',
    completion: 'cmi.completion_status',
    success: 'cmi.success_status',
    score: 'cmi.score.raw',
    exit: 'cmi.exit',
    time: 'cmi.session_time',
  },
};

/** Starts a visit to the last of these attempts, or adds one. */
export function enter(edition: Edition, attempts: Values[], entry: Entry = {}): Visit {
  const fields = FIELDS[edition];
  const isComplete = (): boolean =>
    /^(completed|passed|failed)$/.test(attempts.at(-1)?.[fields.completion] ?? '');
  if (attempts.length === 0 || (entry.button === 'new attempt' && isComplete())) attempts.push({});
  const stored = attempts.at(-1) ?? {};
  const mode = entry.button === 'preview' ? 'browse' : isComplete() ? 'review' : 'normal';
  const resumed = edition === '12' || stored[fields.exit] === 'suspend';
  const given = {
    ...(resumed && stored),
    [fields.mode]: mode,
    [fields.credit]: mode === 'normal' ? 'credit' : 'no-credit',
    ...entry.settings,
  };
  return { edition, given, stored, link: 'up', broken: entry.broken, writes: [], errors: [] };
}

/** This is also run in a page, so it uses nothing else in this file. */
export function apiFor(visit: Visit, checker: Checker): Api {
  const old = visit.edition === '12';
  const named = (call: string): string => (old ? `LMS${call}` : call);
  const finish = old ? 'Finish' : 'Terminate';
  const cmi: Tree = {};
  for (const [field, value] of Object.entries(visit.given)) {
    const path = field.split('.').slice(1);
    const leaf = path.pop() ?? '';
    path.reduce((branch, name) => (branch[name] ??= {}) as Tree, cmi)[leaf] = value;
  }
  checker.loadFromJSON(cmi, 'cmi');
  const held = { ...visit.given };
  const sent = { ...visit.given };
  let failed = false;

  // Whatever the mode, the server stores what it is sent.
  function store(finishing: boolean): string {
    if (old && finishing) held['cmi.core.lesson_status'] ??= 'completed';
    const changes = Object.entries(held).filter(
      ([field, value]) => sent[field] !== value && (finishing || field !== 'cmi.core.session_time'),
    );
    // Under 1.2 a change is sent once, even if it never arrives.
    if (old) Object.assign(sent, Object.fromEntries(changes));
    if (visit.link === 'up') Object.assign(visit.stored, Object.fromEntries(changes));
    failed = visit.link === 'refusing';
    return String(!failed);
  }

  const api: Api = { [named('GetLastError')]: () => (failed ? '101' : checker.lastErrorCode) };
  for (const call of ['Initialize', 'GetValue', 'SetValue', 'Commit', finish]) {
    api[named(call)] = (...values) => {
      const [field = '', value = ''] = values;
      if (call !== 'Initialize' && call !== 'GetValue') visit.writes.push(call);
      failed = call === visit.broken;
      if (failed) return call === 'GetValue' ? '' : 'false';
      const result = checker[named(call)]?.(...values);
      const code = checker.lastErrorCode;
      // 403 is how SCORM 2004 says that it holds no such value yet.
      const unset = !old && call === 'GetValue' && code === '403';
      const isTyped = held[field.replace(/(?<=\.\d+\.).*/, 'type')] === 'fill-in';
      const allowed = isTyped ? /^\d+$/ : old ? /^[a-z\d]$/ : /^[\w.]+$/;
      const badChoice = /_response$|\.pattern$/.test(field) && !allowed.test(value);
      if ((code !== '0' && !unset) || badChoice) visit.errors.push(`${call}(${values}): ${code}`);
      else if (call === 'SetValue') held[field] = value;
      return call === 'Commit' || call === finish ? store(call === finish) : result;
    };
  }
  return api;
}

/** An attempt as a trainer's report shows it. Each answer is `id=response:result`. */
export function report({ edition, stored }: Visit): Record<string, unknown> {
  const fields = FIELDS[edition];
  const answers = Object.keys(stored)
    .filter((field) => /^cmi\.interactions\.\d+\.id$/.test(field))
    .map((field) => {
      const beside = (name: string): string | undefined => stored[field.replace(/id$/, name)];
      const response = beside(edition === '12' ? 'student_response' : 'learner_response');
      return `${stored[field]}=${response}:${beside('result') === 'correct' ? 'right' : 'wrong'}`;
    });
  return {
    status: stored[fields.success] ?? stored[fields.completion],
    score: stored[fields.score],
    exit: stored[fields.exit],
    time: stored[fields.time],
    record: stored['cmi.suspend_data'],
    answers,
  };
}
