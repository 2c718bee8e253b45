/** Any printed stack as a stepped figure, with no author to annotate it. */
import { range } from 'd3-array';
import type { NamedSteps } from '../../../components/kit/player/scene.ts';
import { counted } from '../../../components/kit/words/counted.ts';
import { measureFrames, methodOf, printedRows } from '../../../components/stack/frames.ts';
import { hex } from '../../../components/stack/numbers.ts';
import type { Method, StackData, StackFrame } from '../../../components/stack/scene.ts';
import { viewsOf } from '../../../components/stack/views.ts';
import { nameOf, type Crash, type Stack } from '../../../crash/index.ts';
import { accountOf, type Account, type Level } from '../../../crash/trace/index.ts';
import { replaySteps, unwindSteps, type Walk } from '../../../components/stack/captions.ts';
import type { LogPart } from '../../../components/kit/reading/reading.ts';
import { failureIn, jobOf } from '../../../components/kit/reading/roles.ts';
import { clip, headingOf, shorten, unmarked } from '../../../components/kit/words/crash-text.ts';

const MOST_FRAMES = 120;
const LONGEST_SITE = 80;

function jobLine({ site, sure, inline }: Level, method: Method): string {
  // A bar already shows its function's name, place and doubt.
  if (method === 'none') return (sure && jobOf(site)) || '';
  if (!sure) return 'The debugger may have this wrong.';
  if (inline) return 'Inline: it shares its caller’s frame.';
  const reached = site.symbol && site.offset && `Had reached byte ${hex(site.offset)} of its code.`;
  return jobOf(site) ?? (reached || shorten(nameOf(site), 72));
}

function contextLine({ site: { module, source }, frame, row }: Level, { rows }: Account): string {
  if (rows[row]?.kind === 'caller') return 'Named by the link register. The trace skips it.';
  if (!frame) return 'Where the processor stopped. Not a row of the trace.';
  const file = source && `${source.file.replace(/^.*[\\/]/, '')}:${source.line}`;
  const origins = [module && `in ${clip(module, 30)}`, file && `at ${clip(file, 40)}`];
  return [`Line ${frame.line} of the text`, ...origins].filter(Boolean).join(', ') + '.';
}

function walkOf({ crash, incident, gaps }: LogPart, stack: Stack): Walk {
  // A line that is not known to be this crash's own is never shown, but may still hide a frame.
  const numbers = new Set([...crash.unreadLines.map(({ number }) => number), ...gaps]);
  const unreadLines = [...numbers].map((number) => ({ number, text: '' }));
  const account = accountOf({ ...crash, unreadLines }, stack);
  const levels = account.levels.slice(0, MOST_FRAMES);
  return {
    account,
    levels,
    method: methodOf(crash, levels),
    drawn: measureFrames({ ...crash, registers: incident?.registers ?? {} }, levels),
    failure: failureIn(account, incident),
    printed: stack.frames.length,
  };
}

function described(crash: Crash, { account, levels, method, drawn }: Walk): StackFrame[] {
  const layered = new Set(levels.map(({ site }) => site.module)).size > 1;
  const unnamed = crash.platform === 'linux' ? 'kernel' : 'unknown';
  return levels.flatMap((level, index) => {
    const bare = drawn[index];
    if (!bare) return [];
    const { module, symbol } = level.site;
    return {
      ...bare,
      name: shorten(bare.name),
      site: clip(bare.site, LONGEST_SITE),
      job: jobLine(level, method),
      context: contextLine(level, account),
      layer: layered ? clip(module ?? (symbol ? unnamed : 'unknown'), 24) : null,
    };
  });
}

export function stackScene(part: LogPart, stack: Stack): NamedSteps<'stack', StackData> {
  const { crash } = part;
  const walk = walkOf(part, stack);
  const { account, levels, method, failure } = walk;
  const indexes = range(levels.length);
  const firstOmitted = account.levels[MOST_FRAMES];
  const end = firstOmitted && Math.max(...levels.map(({ row }) => row)) + 1;
  const rows = printedRows(crash, account.rows.slice(0, end));
  const extent = `${firstOmitted ? `the newest ${MOST_FRAMES} of ` : ''}${counted(walk.printed, 'frame')}`;
  const fault = levels.findIndex((level) => level === failure?.level);
  const scan = account.scan !== null;
  const heading = headingOf(stack) ?? 'The stack';
  return {
    kind: 'stack',
    title: `${unmarked(clip(heading, 70))} · ${scan ? 'a stack scan' : extent}`,
    views: viewsOf({ method, scan }, unwindSteps(walk), replaySteps(walk)),
    data: {
      method,
      reconstructed: false,
      scan,
      rows: rows.map((row) => ({ ...row, text: clip(row.text, LONGEST_SITE) })),
      frames: described(crash, walk),
      fault: fault < 0 ? null : fault,
      faultLabel: failure?.label ?? '',
      faultWord: failure?.word,
      unwind: [...indexes, null].map((frame) => ({ frame })),
      replay: indexes.toReversed(),
    },
  };
}
