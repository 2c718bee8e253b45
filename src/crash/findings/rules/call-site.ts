import type { Proof } from '../../base/finding.ts';
import { counted, hex } from '../../base/numbers.ts';
import { safeSymbol, siteOf } from '../commands/index.ts';
import { decodeCode } from '../commands/linux.ts';
import type { Evidence, Rule, Words } from '../evidence/index.ts';

/** The finding for a report that no rule knows: it quotes the report, and claims nothing of it. */
export function callSite(evidence: Evidence): Omit<Proof, 'next'> {
  const { platform, incident, lines } = evidence;
  // The headline of a bare exception is only its RIP line, and that of an inspection a heading.
  const isMessage = incident?.kind !== 'exception' && incident?.kind !== 'inspection';
  const quote = platform === 'linux' && isMessage ? lines : [];
  return { kind: 'call-site', ...wordsFor(evidence, quote.length > 0), quote };
}

function wordsFor(evidence: Evidence, isQuoted: boolean): Words {
  const { fault, stacks, incident } = evidence;
  const site = siteOf(evidence);
  const name = safeSymbol(site);
  // A checker's headline names a place too, but nothing stopped there.
  const hasStopped = !isQuoted || incident?.kind === 'oops';
  if (hasStopped && site === fault && name && site?.offset) {
    return {
      statement: `The processor stopped ${counted(site.offset, 'byte')} into \`${name}\`.`,
      working: [`\`${hex(site.offset)}\` = ${site.offset}`],
    };
  }
  const statement = isQuoted
    ? 'The kernel reported this, which the reader quotes and does not decode.'
    : stacks.length > 0
      ? `The text holds ${stacks.length > 1 ? `${stacks.length} stacks` : 'a stack'}. The reader found nothing there to decode.`
      : 'The reader found no stack, and nothing to decode.';
  return { statement, working: [] };
}

/** Offers to decode the `Code:` line, since the instruction shows which register held the pointer. */
export const codeBytes: Rule = (evidence) => {
  const next = evidence.platform === 'linux' && evidence.access && decodeCode(evidence);
  if (!next) return null;
  return {
    kind: 'call-site',
    statement: 'The `Code:` line holds the bytes of the instruction that faulted.',
    working: [],
    next,
  };
};
