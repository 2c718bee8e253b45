import { waitsForItself, type Failure, type FailureKind } from '../../../model/index.ts';

const NAMES: Record<FailureKind, string> = {
  null: 'null pointer',
  freed: 'use after free',
  overrun: 'overrun',
  'wrong-type': 'wrong type',
  'double-free': 'double free',
  'bad-unlock': 'bad unlock',
  assertion: 'failed check',
  deadlock: 'deadlock',
  leak: 'leak',
  warning: 'warning',
  rule: 'wrong result',
};

export function failureName(failure: Pick<Failure, 'kind'> & Partial<Failure>): string {
  const { kind, freedLabel } = failure;
  if (waitsForItself(failure)) return 'self-deadlock';
  if (!freedLabel) return NAMES[kind];
  return kind === 'freed' ? `${freedLabel}, then used` : `${freedLabel} twice`;
}
