/** Says what each step of a walk has just shown, from the printed rows alone. */
import type { Step } from '../kit/player/scene.ts';
import { counted } from '../kit/words/counted.ts';
import { linkSentence, replaySentence } from './links.ts';
import { hex, short } from './numbers.ts';
import type { Method, StackFrame } from './scene.ts';
import { machineryOf, nameOf } from '../../crash/index.ts';
import type { Account, Level } from '../../crash/trace/index.ts';
import type { FailureSite } from '../kit/reading/roles.ts';
import { code } from '../kit/words/crash-text.ts';

export interface Walk {
  account: Account;
  /** Those of its levels that are drawn. */
  levels: Level[];
  method: Method;
  /** The same levels, measured. */
  drawn: StackFrame[];
  failure: FailureSite | null;
  /** How many frames the trace prints. */
  printed: number;
}

const SCANS: Record<NonNullable<Account['scan']>, string> = {
  'old kernel':
    'Take the trace as a raw stack scan: kernels this old could print every code address on the stack, stale ones unmarked.',
  'all guesses':
    'The trace is only a stack scan: every row has a `?`, so any may be left from a call that had returned.',
};

function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

function named({ site }: Pick<Level, 'site'>): string {
  return code(nameOf(site));
}

function guessesIn(rows: Account['rows']): string | null {
  const count = rows.filter(({ kind }) => kind === 'guess').length;
  return count === 0 ? null : count === 1 ? '1 guess' : `${count} guesses`;
}

function opening({ account: { scan } }: Walk, level: Level, failed: string | false): string {
  const name = named(level);
  const apart = !level.frame && (failed || `The processor was in ${name}.`);
  if (scan) return sentences(apart || failed, SCANS[scan]);
  if (apart) return `${apart} The report names it apart from the trace. What led there?`;
  if (failed) return `${failed} It is the newest call. What led there?`;
  if (!level.sure) return `The top row is ${name}. The debugger warns that it may be wrong.`;
  if (machineryOf(level.site) === 'report')
    return `The newest call, ${name}, only reports the trouble. Look further down.`;
  if (machineryOf(level.site) === 'wait')
    return `The newest call is ${name}, which any wait may end in. Look further down.`;
  return `The newest call is ${name}. The rows below it are older.`;
}

/** The arithmetic that leads to this frame from the nearest newer one with an address, if any. */
function hop({ method, drawn }: Walk, index: number, name: string): string | null {
  const frame = drawn[index];
  const callee = drawn.slice(0, index).findLast(({ address }) => address);
  if (!frame?.address || !callee?.address || !callee.returnAddress) return null;
  const [from, to] = [short(callee.address), short(frame.address)];
  const returns = `The return address, \`${short(callee.returnAddress)}\`, leads to ${name}.`;
  if (method === 'sizes') {
    return callee.size
      ? `Step over \`${hex(callee.size)}\` bytes: \`${from} + ${hex(callee.size)} = ${to}\`. ${returns}`
      : `\`${to}\` does not follow on from \`${from}\`, so ${name} may be on another stack.`;
  }
  const distance = frame.size ? ` Its frame is \`${to} - ${from}\` = ${frame.size} bytes.` : '';
  const how = callee.savedPointer ? 'Follow the [saved EBP]{focus} to' : 'The next frame is at';
  return `${how} \`${to}\`. ${returns}${distance}`;
}

function doubt({ account }: Walk, level: Level): string {
  const name = named(level);
  if (!account.scan)
    return `The next row is ${name}. The debugger warns that it may be wrong, so it is drawn dashed.`;
  return level.site.symbol && level.site.offset === 0
    ? `${name} is at offset 0. Unless it is a label in assembly code, that is a pointer to it, and not a call.`
    : `An address in ${name} lay on the stack. It may be left from a call that had returned.`;
}

function arrival(walk: Walk, level: Level, index: number): Step {
  const { account, levels, drawn, failure } = walk;
  const [newer, own, above] = [levels[index - 1], drawn[index], drawn[index - 1]];
  const name = named(level);
  const failed = failure?.level === level && `${failure.sentence} ${name}.`;
  if (!newer || !own || !above) return { caption: opening(walk, level, failed), claim: 'reported' };
  if (level.link === 'unknown') return { caption: failed || doubt(walk, level) };
  if (failed && level.link === 'exception')
    return {
      caption: `${failed} It did not call ${named(newer)}, which ran in answer to the exception.`,
    };
  if (level.link !== 'call' && level.link !== 'inline')
    return { caption: sentences(failed, linkSentence(own, above, code)) };
  if (failed) return { caption: `${failed} The rows above it came later.` };
  if (level.inline) {
    return {
      caption: `${name} is inline: the compiler merged it into its caller, so it has no frame of its own.`,
    };
  }
  const sum = hop(walk, index, name);
  if (sum) return { caption: sum, claim: 'derived' };
  if (newer.inline) return { caption: `${name} holds the inlined code of ${named(newer)}.` };

  const { symbol, offset, module } = level.site;
  const guesses = guessesIn(account.rows.slice(newer.row, level.row));
  const remark =
    (guesses && `The walk skips ${guesses}, which the unwinder could not confirm.`) ||
    (!symbol && 'No symbol names it.') ||
    (module && module !== newer.site.module && `The walk enters ${code(module)}.`) ||
    (offset ? `It had reached byte \`${hex(offset)}\` of its code.` : null);
  return { caption: sentences(`${name} led to ${named(newer)}.`, remark) };
}

function closing({ account, levels, failure, printed }: Walk): Step {
  const omitted = account.levels.length - levels.length;
  const guesses = guessesIn(account.rows);
  const extent = omitted
    ? `The newest ${levels.length} frames, with ${counted(omitted, 'older one')} not drawn.`
    : account.scan
      ? `The whole scan: ${counted(printed, 'row')}, and no call that is sure.`
      : `The whole trace: ${counted(printed, 'frame')}${guesses ? `, with ${guesses} set aside` : ''}.`;
  const verdict = failure
    ? `${failure.sentence} ${named(failure)}${failure.level ? '' : ', which this trace does not show'}. That says where, but not why.`
    : 'It shows what was running, but not why.';
  return { caption: `${extent} ${verdict}` };
}

/** One step for each frame, then one for the whole. */
export function unwindSteps(walk: Walk): Step[] {
  return [...walk.levels.map((level, index) => arrival(walk, level, index)), closing(walk)];
}

/** Oldest first. */
export function replaySteps({ account: { scan }, levels, drawn, failure }: Walk): Step[] {
  const caveat = scan ? SCANS[scan] : 'Inlined functions and tail calls may leave no row.';
  return levels
    .map((level, index) => ({
      caption: sentences(
        replaySentence(drawn, index, code),
        failure?.level === level
          ? `${failure.sentence} ${named(level)}.`
          : index === levels.length - 1 && caveat,
      ),
    }))
    .reverse();
}
