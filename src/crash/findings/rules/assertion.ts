import { hex, valueOf } from '../../base/numbers.ts';
import { safeSymbol, showCode, showSite } from '../commands/index.ts';
import { matchLine, sureFrames, type Rule } from '../evidence/index.ts';

const REPORTER = /^(?:RtlAssert|_w?assert|__assert_fail|assfail|(?:btrfs_)?assertfail|spl_assert)$/;

/** `VERIFY3(a <= b) failed (9 <= 8)` in ZFS, `XFS: Assertion failed: a, file: …` and their like. */
const FAILED =
  /\b(?:VERIFY|ASSERT)\w*\(.*\) failed|\bassertion (?:failed|failure)\b|\bassertion [('"].* failed/i;

export const assertion: Rule = (evidence) => {
  const failed = evidence.platform === 'linux' && matchLine(evidence, FAILED);
  if (failed) {
    return {
      kind: 'assertion',
      statement: 'An assertion failed: something that the code requires to be true was false.',
      working: /^VERIFY3.*\) failed \(/.test(failed.input)
        ? ['The brackets after `failed` hold the values of the two sides']
        : [],
      quote: [failed.input],
      next: showCode(evidence),
    };
  }
  if (/\bkernel BUG at\b/i.test(evidence.incident?.headline ?? '')) {
    return {
      kind: 'assertion',
      statement:
        'The kernel stopped on purpose: it reached a `BUG()` or a true `BUG_ON()` at the place in the headline.',
      working: [],
      next: showCode(evidence),
    };
  }
  const frames = sureFrames(evidence);
  const at = frames.findIndex((frame) => REPORTER.test(safeSymbol(frame) ?? ''));
  const reporter = frames[at];
  if (!reporter || evidence.isScan) return null;
  const caller = frames[at + 1] ?? null;
  const name = safeSymbol(caller);
  // Only x86 passes arguments on the stack, where the debugger reads them.
  const hasArguments = evidence.architecture === 'x86' && reporter.symbol === 'RtlAssert';
  const [condition, , line] = hasArguments ? reporter.args.map(valueOf) : [];
  return {
    kind: 'assertion',
    statement: `${name ? `\`${name}\`` : 'The code'} called \`${reporter.symbol}\`, so one of its assertions failed.`,
    working: line ? [`The third argument is the source line: \`${hex(line)}\` = ${line}`] : [],
    next: condition
      ? {
          command: `da ${hex(condition)}`,
          why: 'prints the first argument, the condition that was false',
        }
      : showSite(evidence, caller),
  };
};
