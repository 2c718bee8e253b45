import type { BugcheckArgument, Incident, Stack } from '../base/types.ts';
import { readExplainedArguments, readLabelledArguments } from './arguments.ts';
import { KMODE_EXCEPTION } from './bugcheck.ts';
import { findEpisodes, type Episode } from './episodes.ts';
import { BREAKS, readAccessLabel, readAttempt, readUnreadableOperand } from './exception.ts';
import { readProcessorState } from './fault.ts';
import { withInspections } from './inspections.ts';
import { readLocks } from './locks.ts';
import { readTask, readTime } from './occasion.ts';
import { ownLines } from './own-lines.ts';
import type { Piece } from './pieces.ts';
import { readSession } from './session.ts';

const ACCESS_VIOLATION = '0xc0000005';

/** Reads each crash in the text, and ties each of the stacks to the one that it stands under. */
export function readIncidents(pieces: Piece[], stacks: Stack[], rowLines: Set<number>): Incident[] {
  const announced = findEpisodes(pieces);
  const hasCrash = announced.some((episode) => !isBreak(episode));
  const episodes = withInspections(announced, pieces, stacks, rowLines);
  const incidents: Incident[] = [];
  let untied = 0;
  for (const [index, episode] of episodes.entries()) {
    const end = episodes[index + 1]?.start ?? pieces.length;
    const endLine = pieces[end]?.number ?? Infinity;
    const first = untied;
    while ((stacks[untied]?.frames[0]?.line ?? Infinity) < endLine) untied++;
    // A session usually starts with a breakpoint, which says nothing about the crash after it.
    if (hasCrash && isBreak(episode) && first === untied) continue;
    for (const stack of stacks.slice(first, untied)) stack.incident = incidents.length;
    incidents.push(readIncident(episode, pieces.slice(episode.start, end), rowLines));
  }
  return incidents;
}

function isBreak({ statements, exceptionCode }: Episode): boolean {
  return statements.length === 0 && BREAKS.includes(exceptionCode ?? '');
}

function readIncident(episode: Episode, pieces: Piece[], rowLines: Set<number>): Incident {
  const { headline, statements, exceptionCode } = episode;
  const stated = statements.find(({ form }) => form === 'title') ?? statements[0];
  const isViolation = !stated && exceptionCode === ACCESS_VIOLATION;
  const values = stated ? argumentsOf(episode, pieces) : [];
  // For this code `!analyze` labels the last argument as the bad address, even where it is not.
  const isCopied = stated?.code === KMODE_EXCEPTION && values.length === 4;
  const access = readAttempt(pieces) ?? (isCopied ? null : readAccessLabel(pieces));
  const time = readTime(pieces, headline);
  const { locks, lines } = readLocks(pieces);
  const isKnown = (line: number): boolean =>
    rowLines.has(line) || lines.has(line) || line === time?.line;
  return {
    kind: stated ? 'bugcheck' : episode.isAsked ? 'inspection' : 'exception',
    headline: headline.text,
    line: headline.number,
    lines: ownLines(pieces, headline, isKnown),
    reason: null,
    time: time?.text ?? null,
    task: readTask(pieces),
    release: null,
    bugcheck: stated?.code ?? null,
    bugcheckName: stated?.name ?? null,
    arguments: values,
    address: access?.address ?? (isViolation ? readUnreadableOperand(pieces) : null),
    access: access?.access ?? null,
    errorCode: exceptionCode,
    ...readProcessorState(pieces, values),
    session: readSession(pieces),
    ...(locks.length > 0 && { locks }),
  };
}

function argumentsOf({ statements }: Episode, pieces: Piece[]): BugcheckArgument[] {
  const explained = readExplainedArguments(pieces);
  if (explained.length === 4) return explained;
  const values = statements.find((statement) => statement.values.length > 0)?.values;
  const bare = values?.map((value) => ({ value, meaning: null })) ?? readLabelledArguments(pieces);
  return bare.length > explained.length ? bare : explained;
}
