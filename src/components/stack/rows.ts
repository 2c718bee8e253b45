/** Draws the trace as the debugger printed it. */
import { sum } from 'd3-array';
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
import type { StackStep, StackData, StackFrame } from './scene.ts';

interface TableColumn {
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
const MUTED = { ...FONT, fill: 'muted' } as const;
const READ_OUTLINE = { rx: 3, stroke: 'focus', 'stroke-width': 1.5 } as const;
const NOTE = { size: 13, anchor: 'end', fill: 'muted' } as const;
const CHARACTER = FONT.size * 0.6;

function longest(data: StackData, word: TableColumn['word']): number {
  return Math.max(...data.frames.map((frame) => word(frame).length));
}

/** The fullest set of columns that fits beside the call sites. */
function columnsFor(data: StackData, characters: number): TableColumn[] {
  const links = (cut: (word: string) => string): TableColumn[] => [
    {
      role: 'address',
      heading: data.method === 'chain' ? 'ChildEBP' : 'Child-SP',
      word: ({ address }) => cut(address ?? ''),
    },
    { role: 'return', heading: 'RetAddr', word: ({ returnAddress }) => cut(returnAddress ?? '') },
  ];
  const args = (data.frames.find((frame) => frame.args.length > 0)?.args ?? []).map(
    (_, index): TableColumn => ({
      role: `arg-${index}`,
      heading: index === 0 ? 'Args to Child' : '',
      word: (frame) => frame.args[index]?.word ?? '',
    }),
  );
  const sites = longest(data, ({ site }) => site);
  const fit = (columns: TableColumn[]): boolean =>
    sites + sum(columns, ({ word }) => longest(data, word) + 1) <= characters;
  return [[...links(String), ...args], links(String)].find(fit) ?? links(short);
}

/** True where the rows are too long to hold their argument words, as on x64. */
export function needsSecondLine(data: StackData, width: number): boolean {
  return (
    data.frames.some(({ args }) => args.length > 0) &&
    !columnsFor(data, width / CHARACTER).some(({ role }) => role === 'arg-0')
  );
}

export function rowY({ y, first, pitch, opened }: Table, index: number): number {
  return y + (index - first + 0.5) * pitch + (opened !== null && index > opened ? SECOND_LINE : 0);
}

/** The words that this step reads: a row's own address, and the return address above it. */
function isRead({ phase, current, arg }: StackStep, index: number, role: string): boolean {
  if (phase !== 'unwind') return false;
  if (arg !== undefined) return index === current && role === `arg-${arg}`;
  return (index === current && role === 'address') || (index === current - 1 && role === 'return');
}

function inkOf(data: StackData, step: StackStep, index: number): Colour {
  const reached = step.phase === 'replay' ? index >= step.current : index <= step.current;
  if (!reached && step.phase !== 'overview') return 'muted';
  return step.faulted && index === data.fault ? 'fault' : 'ink';
}

function readMark(role: string, x: number, y: number, width: number): Mark {
  return rect(`${role}-read`, { x: x - 3, y: y - 9.5, width: width + 6, height: 19 }, READ_OUTLINE);
}

function secondLine({ args }: StackFrame, step: StackStep, width: number): Mark[] {
  if (args.length === 0) return [];
  const y = SECOND_LINE;
  // Not "Args": on x64 these words need not be arguments.
  const heading = 'Words ';
  const whole = fits(heading + args.map(({ word }) => word).join(' '), width, FONT);
  const words = args.flatMap((arg, index) => {
    const word = whole ? arg.word : short(arg.word);
    const role = `arg-${index}`;
    const x = (heading.length + index * (word.length + 1)) * CHARACTER;
    return compact([
      isRead(step, step.current, role) && readMark(role, x, y, word.length * CHARACTER),
      text(role, { x, y }, word, FONT),
    ]);
  });
  return [text('args', { x: 0, y }, heading.trim(), MUTED), ...words];
}

export function tableMarks(data: StackData, step: StackStep, table: Table): Mark[] {
  let x = 0;
  const columns = columnsFor(data, table.width / CHARACTER).map((column) => {
    const width = longest(data, column.word) * CHARACTER;
    x += width + CHARACTER;
    return { ...column, width, x: x - width - CHARACTER };
  });
  const headings = [...columns, { role: 'site', heading: 'Call site', x }]
    .filter(({ heading }) => heading)
    .map((column) =>
      text(
        `heading-${column.role}`,
        { x: table.x + column.x, y: table.y - 12 },
        column.heading,
        MUTED,
      ),
    );

  const frameAt = new Map(data.frames.map(({ row }, index) => [row, index]));
  const rows = data.rows.slice(table.first, table.first + table.count).map((printed, offset) => {
    const at = table.first + offset;
    const index = frameAt.get(at) ?? -1;
    const frame = data.frames[index];
    const ink = frame ? inkOf(data, step, index) : 'muted';
    const startsLayer = offset > 0 && frame && frame.layer !== data.frames[index - 1]?.layer;
    const wordStyle = { ...FONT, fill: ink === 'fault' ? 'ink' : ink };
    const top = -table.pitch / 2;
    const { note } = printed;
    const siteWidth = table.width - x - (note ? textWidth(note, NOTE) + 12 : 0);
    const row = group(`row-${at}`, { x: table.x, y: rowY(table, at) }, [
      startsLayer && line('rule', { x: 0, y: top }, { x: table.width, y: top }, { stroke: 'rule' }),
      ...(frame ? columns : []).flatMap((column) => {
        const word = frame ? column.word(frame) : '';
        return [
          word &&
            isRead(step, index, column.role) &&
            readMark(column.role, column.x, 0, column.width),
          text(column.role, { x: column.x, y: 0 }, word, wordStyle),
        ];
      }),
      text('site', { x, y: 0 }, truncate(printed.text, siteWidth, FONT), { ...FONT, fill: ink }),
      ...(frame && at === table.opened ? secondLine(frame, step, table.width) : []),
      note && text('note', { x: table.width, y: 0 }, note, NOTE),
    ]);
    return moving(row, { during: SETTLE });
  });
  return [...headings, ...rows];
}

/** On a phone only the row in focus is shown, over two lines. */
export function bannerMarks(data: StackData, step: StackStep, width: number, pad: number): Mark[] {
  const frame = data.frames[step.current];
  if (!frame) return [];
  const font = { size: 12, mono: true };
  const character = font.size * 0.6;
  const position = `row ${frame.row + 1} of ${data.rows.length}`;
  const links = [frame.address, frame.returnAddress].flatMap((word) => word ?? []);
  const arg = frame.args[step.arg ?? -1]?.word;
  const argX = pad + 'word 1: '.length * character - 3;
  const words = arg
    ? `word ${(step.arg ?? 0) + 1}: ${arg}`
    : `${links.map(short).join(' ')}${frame.args.length > 0 ? ' …' : ''}`;
  return compact([
    rect('banner', { x: 0, y: 6, width, height: 46 }, { fill: 'focus-wash' }),
    words
      ? text('words', { x: pad, y: 19 }, words, font)
      : text('basis', { x: pad, y: 19 }, 'No address of its own', { size: 13, fill: 'muted' }),
    arg &&
      rect('read', { x: argX, y: 10, width: arg.length * character + 6, height: 18 }, READ_OUTLINE),
    text('place', { x: width - pad, y: 19 }, position, NOTE),
    text('site', { x: pad, y: 39 }, truncate(frame.site, width - 2 * pad, font), font),
  ]);
}
