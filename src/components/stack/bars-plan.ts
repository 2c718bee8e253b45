/** Measures a trace with no addresses. Nothing here depends on the step, so no bar ever resizes. */
import { NARROW_HEIGHT, PADDING, type Viewport } from '../../drawing/picture.ts';
import { textWidth, truncate, wrap, type Font } from '../../drawing/text.ts';
import { isOpenEnded } from './bars-marks.ts';
import { heightOf, remarksOf, rowsFor, takesLock, type Remark, type Row } from './bars-rows.ts';
import { barsFor, TAIL, type Bar, type Room } from './bars-scale.ts';
import { legendOf } from './bars-words.ts';
import type { StackData, StackFrame } from './scene.ts';
import { sourceOf } from './step.ts';

const SIZES = {
  wide: { size: 13, half: 8, core: 28, loosest: 48, lengths: [16, 300], footer: 40 },
  slide: { size: 13, half: 6, core: 22, loosest: 48, lengths: [14, 220], footer: 6 },
  narrow: { size: 12, half: 5, core: 20, loosest: 40, lengths: [12, 120], footer: 76 },
} as const;

const TALLEST_WIDE = 490;
const SHORTEST_SLIDE = 370;
/** On a phone, "Show the guesses" takes a line of its own under the picture. */
const GUESSES_LINE = 32;
/** The line that counts the frames out of view. */
export const HIDDEN_LINE = 20;
export const LOCK_INDENT = 5;
/** Between a bar and the words beside it. */
export const CLEARANCE = 12;

export interface Name {
  words: string;
  note: string;
  /** Where the two end. */
  right: number;
}

export interface Plan {
  size: number;
  half: number;
  core: number;
  pad: number;
  /** Where the names start, and the most that they may take. */
  left: number;
  nameWidth: number;
  names: Name[];
  remarks: Remark[][];
  rows: Row[];
  bars: Bar[];
  legend: string[];
  /** The part of the picture that the rows have. */
  top: number;
  rowsHeight: number;
  height: number;
}

/** The words beside a bar, fullest first. */
export function labelsFor(data: StackData, index: number, failed: boolean): string[] {
  const { faultLabel, faultWord = 'fault' } = data;
  const job = data.frames[index]?.job.replace(/\.$/, '') ?? '';
  return failed ? [job ? `${job} · ${faultLabel}` : faultLabel, faultLabel, faultWord] : [job];
}

/** A row's words, and our note on them. A phone has the offset under the picture instead. */
function nameOf({ rows }: StackData, frame: StackFrame, isNarrow: boolean): [string, string] {
  const { name, site, row, dashed, inline } = frame;
  const note = inline ? 'inline' : !isNarrow && !dashed && rows[row]?.note;
  return [isNarrow ? `${site.startsWith('? ') ? '? ' : ''}${name}` : site, note || ''];
}

function tallest({ rows }: StackData, viewport: Viewport): number {
  if (viewport.mode === 'slide') return Math.max(SHORTEST_SLIDE, viewport.targetHeight);
  if (viewport.mode === 'wide') return TALLEST_WIDE;
  return NARROW_HEIGHT - (rows.some(({ guess }) => guess) ? GUESSES_LINE : 0);
}

export function planOf(data: StackData, viewport: Viewport): Plan {
  const { frames } = data;
  const { mode, width } = viewport;
  const { lengths, footer, ...sizes } = SIZES[mode];
  const { size, core } = sizes;
  const isNarrow = mode === 'narrow';
  const pad = PADDING[mode];
  const locks = frames.filter((_, index) => takesLock(frames, index)).length;
  const left = pad + (locks && (locks + 1) * LOCK_INDENT);
  const nameWidth = (width - 2 * pad) * (isNarrow ? 0.63 : 0.56);
  const mono: Font = { size, mono: true };
  const names = frames.map((frame): Name => {
    const [printed, remark] = nameOf(data, frame, isNarrow);
    const noteWidth = remark ? textWidth(remark, { size }) + 10 : 0;
    const words = truncate(printed, nameWidth - noteWidth, mono);
    return { words, note: remark, right: left + textWidth(words, mono) + noteWidth };
  });

  const remarks = remarksOf(data);
  const starts = names.map(({ right }, index) => {
    const above = (remarks[index] ?? []).map(({ role, words }) =>
      role === 'divider' ? 0 : Math.min(nameWidth, textWidth(words, { size, bold: true })),
    );
    return Math.max(right, left + Math.max(0, ...above)) + CLEARANCE;
  });
  // Where room is short, the bars tuck in behind the shorter names.
  const column = Math.max(...starts) + 2 * CLEARANCE;
  const rooms = frames.map((frame, index): Room => {
    const [label = ''] = isNarrow ? [] : labelsFor(data, index, index === data.fault);
    const wanted = label ? textWidth(label, { size: size + 1, bold: true }) + CLEARANCE : 0;
    const beside = Math.min(wanted, (width - pad - column) / 2) + (isOpenEnded(frame) ? TAIL : 0);
    return [mode === 'wide' ? column : (starts[index] ?? 0), width - pad - beside];
  });
  const isSized = frames.some(({ place }) => place);
  const { bars, scale } = barsFor(frames, rooms, [lengths[0], lengths[1] / (isSized ? 1 : 2)]);

  const source = isNarrow ? 0 : textWidth(sourceOf(data), { size }) + 30;
  const legend = wrap(legendOf(data, scale), width - 2 * pad - source, { size });
  const top = (isNarrow ? 8 : 22) + legend.length * (size + 4);
  const most = tallest(data, viewport) - top - footer;
  const rows = rowsFor(remarks, sizes, most);
  const whole = heightOf(rows, core);
  const scrolls = whole > most && !(mode !== 'slide' && viewport.still);
  const rowsHeight = scrolls ? most - HIDDEN_LINE : whole;
  const height = top + (scrolls ? most : whole) + footer;
  return {
    ...sizes,
    pad,
    left,
    nameWidth,
    names,
    remarks,
    rows,
    bars,
    legend,
    top,
    rowsHeight,
    height,
  };
}
