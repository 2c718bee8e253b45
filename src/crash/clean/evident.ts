/** Margins that show by themselves where they end: at a writer's name, or at the kernel's uptime. */
import { marginBefore, messageAfter, takeMargin } from './cut.ts';
import { KERNEL, type Draft } from './draft.ts';
import { uptimeIndex } from './kernel-prefix.ts';
import { landmarkIn } from './landmarks.ts';
import { addToRuns, spread, type Run } from './runs.ts';
import type { Shapes } from './shape.ts';
import { adoptRelays, isProgram, signatureOf, takeLogcat, takeSignature } from './writers.ts';

/** `daemon:info  : `, from `dmesg -x`. It is left for `takeKernelPrefix` to take off. */
const DMESG_FACILITY = /^[a-z]+ *:\w+ *: $/;
/** A login prompt stands before whatever the console prints next. */
const LOGIN = 'login';

/** Takes off a margin that ends at a writer's name. Returns it if the writer is the kernel. */
function readSigned(line: Draft, isKernelSigned: boolean): string | null {
  if (line.writer === KERNEL || takeLogcat(line)) return null;
  const signature = signatureOf(line.text);
  if (!signature) return null;
  const { margin, writer, hasHost } = signature;
  // In a log that has `kernel:` lines, a program may print an uptime straight after its own name.
  const isQuoted = uptimeIndex(line.text) >= margin.length + (isKernelSigned ? 0 : 1);
  const quotesUptime = hasHost && writer !== LOGIN && isQuoted;
  if (writer !== KERNEL && !isProgram(signature) && !quotesUptime) return null;
  takeSignature(line, signature);
  if (writer !== KERNEL) return null;
  line.text = messageAfter(margin, line.text);
  return margin;
}

/** Takes off a margin that ends at the kernel's uptime, and returns it. */
function readBeforeUptime(line: Draft): string | null {
  const index = uptimeIndex(line.text);
  const margin = index > 0 ? marginBefore(line.text, index) : '';
  if (!margin.trim() || margin.includes('+0x') || DMESG_FACILITY.test(margin)) return null;
  takeMargin(line, margin);
  return margin;
}

/** Takes off the evident margins, then uses their shapes to tell who wrote the other lines. */
export function readEvidentMargins(lines: Draft[], shapes: Shapes): void {
  const runs: Run[] = [];
  lines.forEach((line, index) => {
    const margin = readSigned(line, runs.length > 0);
    if (margin) addToRuns(runs, shapes.of(margin), index);
  });
  adoptRelays(lines);
  lines.forEach((line, index) => {
    // On a console, the kernel may break into the middle of a program's line.
    const next = lines[index + 1];
    if (line.stamp === 'other' && (next?.writer !== null || uptimeIndex(next.text) !== 0)) return;
    const margin = readBeforeUptime(line);
    if (margin && line.writer === null) addToRuns(runs, shapes.of(margin), index);
  });
  runs.sort((a, b) => a.first - b.first);
  spread(lines, runs, (line, shape) => {
    if (line.stamp) return true;
    const margin = shape.own.exec(line.text)?.[0];
    const rest = line.text.slice(margin?.length);
    // Beside lines with an uptime, one without is a program's, or else a piece of the line above.
    if (margin && (/\bkern(?:el)?\b/.test(margin) || /^ |^$/.test(rest) || landmarkIn(rest)))
      takeMargin(line, margin);
    else if (shape.log?.test(line.text) && (shape.hasClock || !landmarkIn(line.text)))
      line.stamp = 'other';
    return line.stamp !== null;
  });
}
