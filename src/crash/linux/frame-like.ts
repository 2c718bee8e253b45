/** Tells the lines that a person could take for frames. Each is either read as one or reported. */
import { anyOf } from '../base/patterns.ts';
import { isReportLine } from './report-lines.ts';

/** A whole frame, after whatever else. It is reported wherever it stands. */
const ENDS_IN_FRAME = anyOf(
  /\w\+0x[0-9a-f]+\/0x[0-9a-f]+(?: \[[\w -]+\]| \(?\S+:\d+\)?| \(\w+\))*["',;]*$/,
  /^#\d+ +(?:0x[0-9a-f]+ in |\[[0-9a-f]{8,16}\])/,
);
/** A message that ends in a call site, such as `… called at pour+0x10/0x40`, and so is no frame. */
const NAMES_A_SITE =
  /\b(?:at|in|to|by|hint:|variable|Caller) +(?:\[<\w+>\] )?[\w.]+\+0x|\([\w.]+\+0x\S+\)$/;
/** Part of a frame, which means something only inside a trace. */
const LIKE_A_FRAME = anyOf(
  /^(?:\? )?\S*\+0x|\w\+0x\w*\/\w*|\) from \[<|\{[\w:.]+\+\d/,
  /^\[<[0-9a-f]{4}|^<[0-9a-f]{8}|^\[[0-9a-f]{8,16}\] \[|^#\d+ /,
  /^[\w.]+ \(?[\w./-]+\.[chS]:\d+(?:$|[^\d:])/,
  /^(?:\? )?[\w.]+ \([\w.-]*\/.*=/, // A decoded row that quoted-printable mail has cut
);
export const SENTENCE = /^(?:[A-Za-z][A-Za-z_'()]*[,.]? ){2}[A-Za-z]/;

export function endsInFrame(text: string): boolean {
  return (
    text.includes('0x') &&
    ENDS_IN_FRAME.test(text) &&
    !NAMES_A_SITE.test(text) &&
    !isReportLine(text)
  );
}

export function isDamagedFrame(text: string): boolean {
  if (!LIKE_A_FRAME.test(text) || NAMES_A_SITE.test(text) || isReportLine(text)) return false;
  return !SENTENCE.test(text.replace(/^\w+: /, ''));
}
