import type { Next } from '../../base/finding.ts';
import { hex } from '../../base/numbers.ts';
import type { Incident } from '../../base/types.ts';
import { firstNew, showWinDbgCode } from '../commands/windbg.ts';
import { applicable, type Evidence, type Rule } from '../evidence/index.ts';
import { ACCESS_VIOLATION, EXCEPTION_CODES } from '../tables/exception-codes.ts';
import { argumentFor, exceptionCodeOf, likelyRecord } from '../tables/stop-arguments.ts';

const VERBS = { read: 'read from', write: 'write to', execute: 'execute', unknown: 'use' };
const NOT_AN_OPERATION =
  'Arg3 is no code for a read, write or fetch, so the arguments do not give the bad address';

export const exceptionCode: Rule = (evidence) => {
  const { incident, access, platform } = evidence;
  if (platform !== 'windows' || !incident) return null;
  const code = exceptionCodeOf(incident);
  const known = access?.printed && access.address !== null && hex(access.address);
  const attempt = known && `The code tried to ${VERBS[access.operation ?? 'unknown']} \`${known}\``;
  const [name, meaning] = (code && EXCEPTION_CODES[code]) || [];
  if (!code || !name) {
    // A stop code's own finding tells of the access, if it has the arguments.
    if (!attempt || incident.arguments.length > 0) return null;
    const next = showWinDbgCode(evidence);
    return { kind: 'exception-code', statement: `${attempt}, and faulted.`, working: [], next };
  }
  const lacksAddress = code === ACCESS_VIOLATION && !known;
  return {
    kind: 'exception-code',
    statement: `Exception \`${hex(code)}\`, \`STATUS_${name}\`, means that ${meaning}.`,
    working: applicable(
      attempt,
      lacksAddress && likelyRecord(incident) !== null && NOT_AN_OPERATION,
    ),
    next: lacksAddress ? showRecord(incident, evidence) : null,
  };
};

function showRecord(incident: Incident, evidence: Evidence): Next | null {
  if (evidence.session?.commands.includes('.exr')) return null;
  const why = 'prints the exception, with the address that was used';
  const [record, likely] = [argumentFor(incident, 'record'), likelyRecord(incident)];
  return firstNew(
    evidence,
    record !== null && { command: `.exr ${hex(record)}`, why },
    likely !== null && {
      command: `.exr ${hex(likely)}`,
      why: `${why}, if Arg3 points to its record`,
    },
    incident.kind === 'exception' && { command: '.exr -1', why },
  );
}
