/** Reports that one line explains, whatever headline stands above or below it. */
import type { FindingKind } from '../../base/finding.ts';
import { showCode } from '../commands/index.ts';
import { matchLine, type Rule } from '../evidence/index.ts';

const MESSAGES: [pattern: RegExp, kind: FindingKind, statement: string, ...working: string[]][] = [
  [
    /NETDEV WATCHDOG: .*timed out/,
    'transmit-timeout',
    "A network device's transmit queue stayed stopped for longer than its driver allows.",
    'A timer noticed this, so no stack here shows why the queue stopped',
  ],
  [
    /detected buffer overflow/,
    'buffer-overflow',
    'A checked string or memory function was about to pass the size that the compiler knows its buffer to have.',
  ],
  [
    /detected field-spanning write/,
    'buffer-overflow',
    'A checked copy was longer than the one field that it was aimed at.',
    'Code that means to fill several fields at once is reported too',
  ],
  [
    /[Kk]ernel memory (?:exposure|overwrite) attempt detected/,
    'buffer-overflow',
    "A copy to or from a program covered kernel memory that the kernel's check does not allow.",
  ],
  [
    /ODEBUG: free active/,
    'object-state',
    'Memory was being freed while an object in it, such as a timer or a work item, was still active.',
  ],
  [
    /ODEBUG: (?:init|activate|deactivate|destroy|assert_init) /,
    'object-state',
    'An object, such as a timer or a work item, was used in a way that its recorded state does not allow.',
  ],
];

export const message: Rule = (evidence) => {
  for (const [pattern, kind, statement, ...working] of MESSAGES) {
    const line = matchLine(evidence, pattern)?.input;
    if (line) return { kind, statement, working, quote: [line], next: showCode(evidence) };
  }
  return null;
};

export const rustPanic: Rule = (evidence) => {
  const { lines } = evidence;
  const at = lines.findIndex((line) => /\bpanicked at /.test(line));
  if (at < 0) return null;
  return {
    kind: 'rust-panic',
    statement: 'Rust code panicked, at the place and for the reason that it printed.',
    working: lines[0]?.includes('BUG at rust/')
      ? ['Every Rust panic ends in the same `BUG()`, so the file in the headline is not the place']
      : [],
    quote: lines.slice(at),
    next: showCode(evidence),
  };
};
