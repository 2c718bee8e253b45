/** Reads the name that a logger puts before a message, and so tells whose each line is. */
import { indentOf } from '../base/lines.ts';
import { regex } from '../base/patterns.ts';
import { SECONDS, timeSpan } from './clock.ts';
import { KERNEL, signBy, type Draft } from './draft.ts';
import { uptimeIndex, withoutKernelPrefix } from './kernel-prefix.ts';
import { landmarkIn, startsAtLandmark, WIDEST_MARGIN } from './landmarks.ts';

export interface Signature {
  /** The whole margin, with the name. */
  margin: string;
  /** Such as `kernel`, `sudo` or `sshd[811]`. */
  writer: string;
  hasHost: boolean;
  time: string | null;
}

/** `sshd[811]: `, `(systemd): `, `/usr/sbin/cron[9]: ` */
const FIRST_LABEL = /:(?: |$)(?<=(?:^|[ \]])([A-Za-z(/][\w./@()-]{0,60})(\[\d*\])?: ?)/;
const KERNEL_NAME = /^(?:kernel|vmunix|klogd|unknown)$/;
/** `box kern.warn `, after a date. */
const HOST_AND_LEVEL = /^\]?(?: +\S+){0,3} *$/;
/** `[  512.000000] box `, `1741083072.000000 box `, or only `box `. */
const UNDATED = regex`^ *(?:(?:\[ *)?(${SECONDS})[ <\d.>]{0,30}\]? )?(?:[\w.-]+ )?$`;

/** Null unless the line's first label stands where a logger would name a program. */
export function signatureOf(text: string): Signature | null {
  const found = FIRST_LABEL.exec(text.slice(0, WIDEST_MARGIN));
  if (!found) return null;
  const { 0: colon, 1: name = '', 2: pid = '', index } = found;
  const head = text.slice(0, index - name.length - pid.length);
  const span = timeSpan(head);
  const fields = span ? HOST_AND_LEVEL.exec(head.slice(span.end)) : UNDATED.exec(head);
  if (!fields) return null;
  const isKernel = name === KERNEL || (span !== null && KERNEL_NAME.test(name));
  return {
    margin: text.slice(0, index + colon.length),
    writer: isKernel ? KERNEL : name + pid,
    hasHost: span !== null && /\w/.test(fields[0]),
    time: span ? head.slice(span.start, span.end) : (fields[1] ?? null),
  };
}

/** `sshd[811]`, but not an array's `Parameter[0]`. Without a process id, few names are sure. */
const PROGRAM = /^(?:[^A-Z].*\[\d+\]|.*\[\d{3,}\]|sudo|su|sshd|crond?|CRON|systemd)$/;

export function isProgram({ writer, hasHost }: Signature): boolean {
  return (hasHost && writer.endsWith(']')) || PROGRAM.test(writer);
}

const LOGCAT_TIME = /(\d[\d-]+ \d\d:[\d:.]+)/;
/** `03-04 10:11:12.123     0     0 W Call trace: ` */
const LOGCAT_LONG = regex`${LOGCAT_TIME}(?: +\w+)?? +(\d+) +\d+ [VDIWEF] ([^:]{0,99})`;
/** `03-04 10:11:12.123 W/CPU     (    0): ` */
const LOGCAT_BRIEF = regex`(?:${LOGCAT_TIME} )?[VDIWEF]\/(.{0,99}?)\( *(\d+)\)`;
const LOGCAT = regex`^ *(?:${LOGCAT_LONG}|${LOGCAT_BRIEF}):(?: |$)`;

/** Takes off logcat's margin. Logcat makes a tag of a message's first words, so those are put back. */
export function takeLogcat(line: Draft): boolean {
  const found = LOGCAT.exec(line.text);
  if (!found) return false;
  const [margin, time = found[4], pid = found[6], padded = found[5]] = found;
  const tag = padded?.trim();
  const message = line.text.slice(margin.length);
  line.text = tag && tag !== KERNEL ? `${tag}: ${message}`.trimEnd() : message;
  line.time ??= time ?? null;
  signBy(line, pid === '0' ? KERNEL : `[${pid}]`);
  return true;
}

export function takeSignature(line: Draft, { margin, writer, time }: Signature): void {
  line.text = line.text.slice(margin.length);
  line.time = time ?? line.time;
  signBy(line, writer);
}

/** A program such as QEMU may log a kernel's console. Its lines are then the ones to read. */
export function adoptRelays(lines: Draft[]): void {
  const hasKernel = lines.some(({ writer }) => writer === KERNEL);
  const landmarks = new Map<string, number>();
  for (const { writer, text } of lines) {
    if (writer === null || writer === KERNEL) continue;
    const uptime = uptimeIndex(text);
    if (uptime < 0 && hasKernel) continue;
    if (startsAtLandmark(withoutKernelPrefix(text.slice(Math.max(uptime, 0)))))
      landmarks.set(writer, (landmarks.get(writer) ?? 0) + 1);
  }
  if (landmarks.size === 0) return;
  for (const line of lines) {
    if (line.writer !== null && (landmarks.get(line.writer) ?? 0) > 1) line.stamp = 'kernel';
  }
}

/** An indent shows that a line continues a message only under a margin at least this wide. */
const NARROWEST_MARGIN = 12;
const MOST_WRAPPED_LINES = 4;

/** Whether the lines from `start` are the rest of the one above, with more of the log below. */
function isWrapped(lines: Draft[], start: number): boolean {
  for (let at = start; at <= start + MOST_WRAPPED_LINES; at++) {
    const line = lines[at];
    if (!line || line.stamp) return true;
    if (line.text === '') return at === lines.length - 1;
    if (landmarkIn(line.text)) return false;
  }
  return false;
}

/** Gives the later lines of a message to whoever wrote its first. */
export function signContinuations(lines: Draft[]): void {
  let first: Draft | null = null;
  lines.forEach((line, index) => {
    if (line.stamp) first = line;
    if (!first || line.stamp || line.text === '') return;
    const margin = first.width - first.text.length;
    const indent = indentOf(line.text);
    if (margin >= NARROWEST_MARGIN && indent >= margin) {
      const { stamp, tag, time, writer } = first;
      Object.assign(line, { stamp, tag, time, writer, text: line.text.slice(margin) });
    } else if (first.stamp === 'other' && lines[index - 1]?.text && isWrapped(lines, index)) {
      line.stamp = 'other';
    } else first = null;
  });
}
