/** In a SCORM package, keeps progress in the LMS in place of the browser. */
import { parts } from '../../components/kit/page/dom.ts';
import { keyFor, progress } from '../../components/kit/progress/progress.ts';
import { serverAnswers } from './connection.ts';
import { DIALECTS } from './dialects.ts';
import { findApi, Lms } from './lms.ts';
import type { Edition } from './manifest.ts';
import { currentBookmark, returnTo } from './bookmark.ts';
import { SCORED, type KeyedQuestion } from './score.ts';
import { LmsSession } from './session.ts';
import { gradingNote } from './wording.ts';

/** How long the learner must stay in one spot before the bookmark is committed. */
const SETTLING = 2000;

let bookmark = '';

function keyed(form: HTMLElement): KeyedQuestion {
  const id = form.dataset.question ?? '';
  const inputs = parts<HTMLInputElement>(form, 'input');
  const lines = inputs.flatMap(({ dataset }) => dataset.number ?? []);
  return {
    id,
    key: keyFor(form, id),
    options: inputs.map(({ value }) => value),
    right: inputs
      .filter((input) => input.closest('[data-standing="right"]'))
      .map(({ value }) => value),
    lines: lines.length > 0 ? lines : undefined,
  };
}

/** Ignores a failure: lost answers are reported elsewhere, and a lost bookmark needs no notice. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function openSession(): LmsSession {
  const dialect = DIALECTS[document.documentElement.dataset.scorm as Edition];
  const learner = {
    questions: parts(document, `${SCORED} .question`).map(keyed),
    seconds: () => performance.now() / 1000,
    bookmark: () => bookmark,
  };
  const connection = { serverAnswers, changed: () => progress.announce() };
  return new LmsSession(new Lms(findApi(window, dialect.api), dialect), learner, connection);
}

function follow(session: LmsSession): void {
  const save = (): void => quietly(() => session.save());
  const leaving = new AbortController();
  let settling: ReturnType<typeof setTimeout> | undefined;
  const noteBookmark = (): void => {
    bookmark = currentBookmark();
    clearTimeout(settling);
    settling = setTimeout(save, SETTLING);
  };

  addEventListener('load', () => {
    returnTo(session.bookmark);
    for (const event of ['scroll', 'click', 'keyup']) addEventListener(event, noteBookmark);
  });
  addEventListener('online', save, leaving);
  document.addEventListener('visibilitychange', save, leaving);
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) return;
    leaving.abort();
    quietly(() => session.finish());
  });
}

function noLms(): never {
  throw new Error('There is no LMS to keep progress in.');
}

function startScorm(): void {
  const session = quietly(openSession);
  if (session) follow(session);
  progress.useStorage(session ?? { read: noLms, write: noLms });
  // Marks the lesson as begun, and finds out at once whether the LMS takes what we write.
  progress.update({});
  progress.watch(() => {
    const words = session && !progress.trouble ? session.grading : gradingNote(undefined, false);
    for (const note of parts(document, '.grading'))
      if (note.textContent !== words) note.textContent = words;
  });
}

if (document.documentElement.hasAttribute('data-scorm')) startScorm();
