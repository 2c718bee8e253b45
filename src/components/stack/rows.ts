/** Draws the trace as the debugger printed it. */
import {
  group,
  line,
  moving,
  compact,
  rect,
  text,
  type Box,
  type Mark,
} from '../../drawing/marks.ts';
import type { Colour } from '../../drawing/palette.ts';
import { fits, textWidth, truncate } from '../../drawing/text.ts';
import { SETTLE } from './column.ts';
import { short } from './numbers.ts';
import type { Moment, StackData, StackFrame } from './scene.ts';

interface Cell {
  role: string;
  heading: string;
  word(frame: StackFrame): string;
}

export interface Table extends Box {
  pitch: number;
  /** The rows that fit, around the one in focus. */
  first: number;
  count: number;
  /** The row whose printed words take a second line, if any. */
  opened: number | null;
}

export const SECOND_LINE = 22;

const FONT = { size: 13, mono: true };
const NOTE = { size: 13, anchor: 'end', fill: 'muted' } as const;
const CHARACTER = FONT.size * 0.6;

function longest(data: StackData, word: Cell['word']): number {
  return Math.max(...data.frames.map((frame) => word(frame).length));
}

/** The fullest set of columns that fits beside the call sites. */
function cellsFor(data: StackData, characters: number): Cell[] {
  if (data.method === 'none') return [];
  const links = (cut: (word: string) => string): Cell[] => [
    {
      role: 'address',
      heading: data.method === 'chain' ? 'ChildEBP' : 'Child-SP',
      word: ({ address }) => cut(address ?? ''),
    },
    { role: 'return', heading: 'RetAddr', word: ({ returnAddress }) => cut(returnAddress ?? '') },
  ];
  const args = (data.frames.find((frame) => frame.args.length > 0)?.args ?? []).map(
    (_, index): Cell => ({
      role: `arg-${index}`,
      heading: index === 0 ? 'Args to Child' : '',
      word: (frame) => frame.args[index]?.word ?? '',
    }),
  );
  const sites = longest(data, ({ site }) => site);
  const fit = (cells: Cell[]): boolean =>
    cells.reduce((sum, cell) => sum + longest(data, cell.word) + 1, sites) <= characters;
  return [[...links(String), ...args], links(String)].find(fit) ?? links(short);
}

/** True where the rows are too long to hold their argument words, as on x64. */
export function needsSecondLine(data: StackData, width: number): boolean {
  return (
    data.frames.some(({ args }) => args.length > 0) &&
    !cellsFor(data, width / CHARACTER).some(({ role }) => role === 'arg-0')
  );
}

export function rowY({ y, first, pitch, opened }: Table, index: number): number {
  return y + (index - first + 0.5) * pitch + (opened !== null && index > opened ? SECOND_LINE : 0);
}

/** The words that this step reads: a row's own address, and the return address above it. */
function isRead({ phase, current, arg }: Moment, index: number, role: string): boolean {
  if (phase !== 'unwind') return false;
  if (arg !== undefined) return index === current && role === `arg-${arg}`;
  return (index === current && role === 'address') || (index === current - 1 && role === 'return');
}

function inkOf(data: StackData, moment: Moment, index: number): Colour {
  const reached = moment.phase === 'replay' ? index >= moment.current : index <= moment.current;
  return reached || moment.phase === 'overview'
    ? moment.faulted && index === data.fault
      ? 'fault'
      : 'ink'
    : 'muted';
}

function readMark(role: string, x: number, y: number, width: number): Mark {
  return rect(
    `${role}-read`,
    { x: x - 3, y: y - 9.5, width: width + 6, height: 19 },
    { rx: 3, stroke: 'focus', 'stroke-width': 1.5 },
  );
}

function secondLine({ args }: StackFrame, moment: Moment, width: number): Mark[] {
  const y = SECOND_LINE;
  // Not "Args": on x64 these words need not be arguments.
  const heading = 'Words ';
  const whole = fits(heading + args.map(({ word }) => word).join(' '), width, FONT);
  const words = args.flatMap((arg, index) => {
    const word = whole ? arg.word : short(arg.word);
    const role = `arg-${index}`;
    const x = (heading.length + index * (word.length + 1)) * CHARACTER;
    return compact([
      isRead(moment, moment.current, role) && readMark(role, x, y, word.length * CHARACTER),
      text(role, { x, y }, word, FONT),
    ]);
  });
  return args.length > 0
    ? [text('args', { x: 0, y }, heading.trim(), { ...FONT, fill: 'muted' }), ...words]
    : [];
}

/** Our remark beside a row. A run of guesses has one, on its first row in view. */
function noteOf({ rows }: StackData, table: Table, at: number): string | undefined {
  if (!rows[at]?.guess) return rows[at]?.note;
  if (at > table.first && rows[at - 1]?.guess) return undefined;
  let [start, end] = [at, at];
  while (rows[start - 1]?.guess) start--;
  while (rows[end]?.guess) end++;
  return `${end - start === 1 ? 'a guess' : `${end - start} guesses`}, set aside`;
}

export function tableMarks(data: StackData, moment: Moment, table: Table): Mark[] {
  let x = 0;
  const cells = cellsFor(data, table.width / CHARACTER).map((cell) => {
    const width = longest(data, cell.word) * CHARACTER;
    x += width + CHARACTER;
    return { ...cell, width, x: x - width - CHARACTER };
  });
  const headings = [
    ...cells,
    { role: 'site', heading: data.reconstructed ? 'Function' : 'Call site', x },
  ]
    .filter(({ heading }) => heading)
    .map((cell) =>
      text(`heading-${cell.role}`, { x: table.x + cell.x, y: table.y - 12 }, cell.heading, {
        ...FONT,
        fill: 'muted',
      }),
    );

  const frameAt = new Map(data.frames.map(({ row }, index) => [row, index]));
  const rows = data.rows.slice(table.first, table.first + table.count).map((printed, offset) => {
    const at = table.first + offset;
    const index = frameAt.get(at) ?? -1;
    const frame = data.frames[index];
    const ink = frame ? inkOf(data, moment, index) : 'muted';
    const startsLayer = offset > 0 && frame && frame.layer !== data.frames[index - 1]?.layer;
    const top = -table.pitch / 2;
    const note = noteOf(data, table, at);
    const noteStyle = { ...NOTE, bold: data.reconstructed && !frame?.dashed };
    const room = table.width - x - (note ? textWidth(note, noteStyle) + 12 : 0);
    const band = { x: -8, y: top, width: table.width + 12, height: table.pitch };
    const row = group(`row-${at}`, { x: table.x, y: rowY(table, at) }, [
      printed.guess && !frame && rect('aside', band, { fill: 'wash' }),
      startsLayer && line('rule', { x: 0, y: top }, { x: table.width, y: top }, { stroke: 'rule' }),
      ...(frame ? cells : []).flatMap((cell) => {
        const word = frame ? cell.word(frame) : '';
        return [
          word !== '' &&
            isRead(moment, index, cell.role) &&
            readMark(cell.role, cell.x, 0, cell.width),
          text(cell.role, { x: cell.x, y: 0 }, word, {
            ...FONT,
            fill: ink === 'fault' ? 'ink' : ink,
          }),
        ];
      }),
      text('site', { x, y: 0 }, truncate(printed.text, room, FONT), { ...FONT, fill: ink }),
      ...(frame && at === table.opened ? secondLine(frame, moment, table.width) : []),
      note ? text('note', { x: table.width, y: 0 }, note, noteStyle) : null,
    ]);
    return moving(row, { during: SETTLE });
  });
  return [...headings, ...rows];
}

function basisOf(data: StackData, frame: StackFrame): string {
  if (data.reconstructed) return frame.dashed ? 'Reconstructed' : 'Named in the report';
  if (frame.aside) return 'A guess, set aside';
  if (data.rows[frame.row]?.note) return 'Named outside the trace’s rows';
  if (data.scan) return 'A stack scan: it may be stale';
  if (data.method !== 'none') return 'No address of its own';
  return data.schematic ?? 'No addresses: a schematic';
}

/** On a phone only the row in focus is shown, over two lines. */
export function bannerMarks(data: StackData, moment: Moment, width: number, pad: number): Mark[] {
  const frame = data.frames[moment.current];
  if (!frame) return [];
  const font = { size: 12, mono: true };
  const character = font.size * 0.6;
  const place = `row ${frame.row + 1} of ${data.rows.length}`;
  const links = [frame.address, frame.returnAddress].flatMap((word) => word ?? []);
  const arg = frame.args[moment.arg ?? -1]?.word;
  const words = arg
    ? `word ${(moment.arg ?? 0) + 1}: ${arg}`
    : `${links.map(short).join(' ')}${frame.args.length > 0 ? ' …' : ''}`;
  return compact([
    rect('banner', { x: 0, y: 6, width, height: 46 }, { fill: 'focus-wash' }),
    words
      ? text('words', { x: pad, y: 19 }, words, font)
      : text('basis', { x: pad, y: 19 }, basisOf(data, frame), { size: 13, fill: 'muted' }),
    arg
      ? rect(
          'read',
          { x: pad + 8 * character - 3, y: 10, width: arg.length * character + 6, height: 18 },
          { rx: 3, stroke: 'focus', 'stroke-width': 1.5 },
        )
      : null,
    text('place', { x: width - pad, y: 19 }, place, { size: 13, fill: 'muted', anchor: 'end' }),
    text('site', { x: pad, y: 39 }, truncate(frame.site, width - 2 * pad, font), font),
  ]);
}
