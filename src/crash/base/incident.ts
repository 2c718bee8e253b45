import type { Incident, IncidentKind, Line } from './types.ts';

/** An incident of which only the headline has been read. */
export function newIncident(
  kind: IncidentKind,
  { text, number, time }: Pick<Line, 'text' | 'number' | 'time'>,
): Incident {
  return {
    kind,
    headline: text,
    line: number,
    lines: [],
    reason: null,
    time,
    task: null,
    release: null,
    bugcheck: null,
    bugcheckName: null,
    arguments: [],
    address: null,
    access: null,
    errorCode: null,
    registers: {},
    fault: null,
  };
}
