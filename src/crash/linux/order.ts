/** `journalctl -r` and many log viewers put the newest line first, which turns every stack over. */
import { CrashError } from '../base/error.ts';
import type { Line } from '../base/types.ts';
import { readFrameRow } from './frames.ts';
import { isReportLine } from './report-lines.ts';
import { headlineKind } from './syntax.ts';

const TITLE = /^ *Call [Tt]race:$/;
const OPENING_MARK = /^<[A-Z#]+>$/;

function startsTrace(text: string): boolean {
  return OPENING_MARK.test(text) || readFrameRow(text, 0)?.certain === true;
}

/** Throws if each trace stands above its title, and what should lead up to it stands below. */
export function checkOrder(lines: Line[]): void {
  const textAt = (index: number): string => lines[index]?.text.trim() ?? '';
  let reversed: Line | undefined;
  for (const [index, line] of lines.entries()) {
    if (!TITLE.test(line.text)) continue;
    const below = textAt(index + 1);
    if (startsTrace(below)) return;
    const isHead = isReportLine(below) || headlineKind(below) !== null;
    if (isHead && startsTrace(textAt(index - 1))) reversed ??= line;
  }
  if (!reversed) return;
  throw new CrashError(
    `The log runs from newest to oldest: the trace at line ${reversed.number} stands above its title. Give it oldest first, as "tac FILE" or "journalctl -k" without "-r" prints it.`,
  );
}
