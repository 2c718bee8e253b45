import type { Finding, Proof } from '../base/finding.ts';
import type { Crash } from '../base/types.ts';
import { firstCommand } from './commands/index.ts';
import { READ_LOG } from './commands/linux.ts';
import { evidenceOf, type Evidence, type Rule } from './evidence/index.ts';
import { asciiPointer } from './rules/ascii-pointer.ts';
import { assertion } from './rules/assertion.ts';
import { callSite, codeBytes } from './rules/call-site.ts';
import { kcsan, kfence, kmsan, leak, ubsan } from './rules/checkers.ts';
import { errorCode } from './rules/error-code.ts';
import { errorInRegister, errorPointer } from './rules/error-pointer.ts';
import { exceptionCode } from './rules/exception-code.ts';
import { guessedFrames } from './rules/guessed-frames.ts';
import { hungTask, sleepers } from './rules/hung-task.ts';
import { kasan } from './rules/kasan.ts';
import { listCorruption } from './rules/list-corruption.ts';
import { chainEnd, listedLock, waitCircle } from './rules/lock-owners.ts';
import { lockdep } from './rules/lockdep.ts';
import { lockup } from './rules/lockup.ts';
import { message, rustPanic } from './rules/messages.ts';
import { missingSymbols } from './rules/missing-symbols.ts';
import { nullOffset } from './rules/null-offset.ts';
import { allocationFailure, outOfMemory } from './rules/out-of-memory.ts';
import { panic } from './rules/panic.ts';
import { poison } from './rules/poison.ts';
import { refcount } from './rules/refcount.ts';
import { registerOffset } from './rules/register-offset.ts';
import { spinWait } from './rules/spin-wait.ts';
import { stopCode } from './rules/stop-code.ts';
import { trapFrame } from './rules/trap-frame.ts';
import { warning } from './rules/warning.ts';

/** Combines rules that explain the same thing, so that only the first that fits gives a finding. */
function either(...rules: Rule[]): Rule {
  return (evidence) => rules.reduce<Proof | null>((found, rule) => found ?? rule(evidence), null);
}

/** The rules in the order in which their findings are listed: the most useful first. */
const RULES: Rule[] = [
  either(kasan, kfence, kmsan, kcsan, ubsan, leak),
  lockdep,
  refcount,
  either(listCorruption, rustPanic, message, assertion),
  either(outOfMemory, allocationFailure),
  hungTask,
  lockup,
  stopCode,
  waitCircle,
  chainEnd,
  spinWait,
  sleepers,
  listedLock,
  exceptionCode,
  either(poison, errorPointer, nullOffset, asciiPointer),
  errorInRegister,
  registerOffset,
  errorCode,
  trapFrame,
  warning,
  panic,
];

/** Rules about the quality of the text and not about the crash, so their findings come last. */
const LAST: Rule[] = [codeBytes, missingSymbols, guessedFrames];

function apply(rules: Rule[], evidence: Evidence): Proof[] {
  return rules.flatMap((rule) => rule(evidence) ?? []);
}

/** What the text proves or suggests: incident by incident, and in each the most telling first. */
export function findingsOf(crash: Crash): Finding[] {
  const gather = evidenceOf(crash);
  const findings = [...crash.incidents.keys(), null].flatMap((incident) => {
    const evidence = gather(incident);
    const proofs = apply(RULES, evidence);
    const isSubject = incident !== null || crash.incidents.length === 0;
    const needsSite = isSubject && proofs.every(({ lead }) => lead);
    const all = [
      ...(needsSite ? withCallSite(evidence, proofs) : proofs),
      ...apply(LAST, evidence),
    ];
    return withoutRepeats(all).map((proof) => ({ ...proof, incident }));
  });
  const [first, ...rest] = findings;
  if (!first || findings.some(({ next }) => next)) return findings;
  // The log of the previous boot is worth suggesting only if the kernel died, and so restarted.
  const hasDied = crash.incidents.some(({ kind }) => kind === 'oops' || kind === 'panic');
  const lacksStack = crash.platform === 'linux' && hasDied && crash.stacks.length === 0;
  const next = firstCommand(gather(first.incident)) ?? (lacksStack ? READ_LOG : null);
  return [{ ...first, next }, ...rest];
}

/** A report that no rule has explained still gets a line, and a command if no lead has one. */
function withCallSite(evidence: Evidence, proofs: Proof[]): Proof[] {
  if (proofs.length > 0 && evidence.platform === 'windows') return proofs;
  const hasNext = proofs.some(({ next }) => next);
  return [{ ...callSite(evidence), next: hasNext ? null : firstCommand(evidence) }, ...proofs];
}

/** Offers each command, and quotes each line, once. */
function withoutRepeats(proofs: Proof[]): Proof[] {
  const seen = new Set<string>();
  const isNew = (text: string): boolean => seen.size < seen.add(text).size;
  return proofs.map(({ quote, ...proof }) => {
    const lines = quote?.filter(isNew) ?? [];
    const next = proof.next && isNew(proof.next.command) ? proof.next : null;
    return { ...proof, ...(lines.length > 0 && { quote: lines }), next };
  });
}
