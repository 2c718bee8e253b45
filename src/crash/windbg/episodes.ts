/** Divides a text among the crashes in it. One crash is usually announced several times over. */
import { checkCount } from '../base/limits.ts';
import { startingWith } from '../base/patterns.ts';
import type { Hex } from '../base/types.ts';
import { isSureTitle, MINIDUMP_BIT, readStatement, type Statement } from './bugcheck.ts';
import { BREAKS, readAccessLabel, readException, type ExceptionMention } from './exception.ts';
import type { Piece } from './pieces.ts';
import { isSameValue, startsSection } from './syntax.ts';

/** The part of a text that is about one crash. It runs to the start of the next. */
export interface Episode {
  /** The index of its first piece. */
  start: number;
  headline: Piece;
  /** None for an exception that stopped no more than a program. */
  statements: Statement[];
  exceptionCode: Hex | null;
  /** It holds only what someone asked the debugger for, and announces no crash. */
  isAsked?: true;
}

/** What a debugger prints as it opens a dump, and the first field of an event or a dump's listing. */
const OPENING = startingWith(
  /Microsoft \(R\) Windows Debugger|Loading Dump File/, // Loading Dump File [C:\MEMORY.DMP]
  /Log Name:|<Event[ >]|TimeCreated +:/, // Log Name:      System
  /Dump File +:|On .* your computer crashed|Crash date and time:/, // Dump File  : 030425-01.dmp
);
export const BANNER = /^\*.*(?:Bugcheck|Exception) Analysis/;
/** A 64-bit kernel address. 32-bit ones are left out, as old systems repeat them in every crash. */
const KERNEL_ADDRESS = /^0xffff(?!ffff)[0-9a-f]{12}$/;
/** Bounds the work on a text that repeats one stop without end. */
const MOST_STATEMENTS = 32;

export function findEpisodes(pieces: Piece[]): Episode[] {
  const episodes: Episode[] = [];
  let banner: number | null = null;
  let opening: number | null = null;
  let field: number | null = null;
  /** An analysis pasted without its title has named an exception, and not yet reached its stack. */
  let awaitsCode = false;
  let doubtful: { statement: Statement; piece: Piece } | null = null;
  for (const [index, piece] of pieces.entries()) {
    if (BANNER.test(piece.text)) banner = index;
    if (OPENING.test(piece.text)) opening = index;
    if (field === null && startsSection(piece.text)) field = index;
    if (piece.text.startsWith('STACK_TEXT') || banner !== null || opening !== null)
      awaitsCode = false;
    const statement = readStatement(pieces, index);
    const exception = statement ? null : readException(piece.text);
    if (!statement && !exception) continue;
    let episode = episodes.at(-1);
    const isSame = statement
      ? isSameBugcheck(episode, statement) ||
        (opening === null && isRestated(episode, statement)) ||
        (awaitsCode && statement.form.endsWith('label'))
      : isSameException(episode, exception, banner !== null);
    if (statement?.form === 'title' && !isSureTitle(pieces, index)) {
      if (!episode?.statements.some(({ code }) => code === statement.code)) {
        doubtful = { statement, piece };
        continue;
      }
    } else if (!isSame) episode = undefined;

    if (!episode) {
      // An analysis pasted without its top has fields above the one that states its code.
      const isHeadless =
        statement?.form.endsWith('label') && !episodes.at(-1)?.statements.some(isAnalysis);
      const top = opening ?? banner ?? (isHeadless ? field : null) ?? index;
      const start = episodes.length === 0 ? 0 : top;
      episode = { start, headline: piece, statements: [], exceptionCode: null };
      checkCount('reports', episodes.push(episode));
    }
    if (doubtful && doubtful.statement.code === statement?.code) addStatement(episode, doubtful);
    if (statement) addStatement(episode, { statement, piece });
    else if (exception && !isBreakAfterBugcheck(episode, exception)) {
      episode.exceptionCode ??= exception.code;
    }
    awaitsCode = episode.statements.length === 0 && exception?.stopped === false;
    opening = banner = field = doubtful = null;
  }
  if (episodes.length > 0) return episodes;
  // An analysis pasted without its top still says which access failed.
  const headline = readAccessLabel(pieces)?.piece;
  return headline ? [{ start: 0, headline, statements: [], exceptionCode: null }] : [];
}

function addStatement(episode: Episode, stated: { statement: Statement; piece: Piece }): void {
  // The title makes the best headline, as it is the only form that has the stop code's name.
  const isNamed = episode.statements.some(({ name }) => name);
  if (episode.statements.length === 0 || (stated.statement.name && !isNamed))
    episode.headline = stated.piece;
  if (episode.statements.length < MOST_STATEMENTS) episode.statements.push(stated.statement);
}

function isAnalysis({ form }: Statement): boolean {
  return form === 'title' || form.endsWith('label');
}

function isSameBugcheck(episode: Episode | undefined, next: Statement): boolean {
  const statements = episode?.statements ?? [];
  if (statements.length === 0 || statements.some(({ form }) => form === next.form)) return false;
  // Within an analysis, this label may name a kind of fault under a code of its own.
  if (next.form === 'string label' && statements.some(isAnalysis)) return true;
  return statements.every(
    ({ form, code, values }) =>
      (form === 'string label' || (code | MINIDUMP_BIT) === (next.code | MINIDUMP_BIT)) &&
      values.every((value, at) => isSameValue(value, next.values[at] ?? value)),
  );
}

/** A session may print one analysis twice. No other crash would have the very same addresses. */
function isRestated(episode: Episode | undefined, { form, code, values }: Statement): boolean {
  const earlier = episode?.statements.filter((each) => each.code === code) ?? [];
  if (form === 'report' || form === 'stop' || earlier.length === 0) return false;
  // Each title is followed by its labels, so a label that a title still lacks is no new crash.
  const count = (wanted: Statement['form']): number =>
    earlier.filter((each) => each.form === wanted).length;
  if (form.endsWith('label') && count(form) < count('title')) return true;
  return (
    values.some((value) => KERNEL_ADDRESS.test(value)) &&
    earlier.some((each) => values.every((value, at) => each.values[at] === value))
  );
}

/** After a bugcheck, the kernel breaks into the debugger. That is neither a crash nor its cause. */
function isBreakAfterBugcheck(episode: Episode, { code }: ExceptionMention): boolean {
  return episode.statements.length > 0 && BREAKS.includes(code);
}

function isSameException(
  episode: Episode | undefined,
  next: ExceptionMention | null,
  afterBanner: boolean,
): boolean {
  if (!episode || !next) return false;
  if (episode.statements.length > 0) {
    return next.stopped ? isBreakAfterBugcheck(episode, next) : !afterBanner;
  }
  return episode.exceptionCode === next.code && !next.firstChance;
}
