/** Finds the lines that print a stack, structure or registers which belong to no report. */
import { bisector, range } from 'd3-array';
import type { Crash, Line, Stack, Struct } from '../../../crash/index.ts';

/** `+0x018 Flags : 3` */
const FIELD = /^\s*\+0x([0-9a-f]+) +([\w$]+) *:/i;
/** `eax=00000018 ebx=00000000` */
const REGISTER = /^\s*(\w+)=[0-9a-f]/i;
/** `Arg1: 00000018, memory referenced` */
const ARGUMENT = /^\s*Arg\d: +[0-9a-f]{8}/i;
/** `ChildEBP RetAddr  Args to Child` */
const COLUMN_HEADS = /^(?:# +)?Child(?:EBP|-SP) +RetAddr\b/;
/** `struct _POT * 0x81001000` */
const TYPE = /^(?:struct|class|union) +[\w:<>,]+ \*+ 0x[0-9a-f`]+$/;
const HEADING_REACH = 3;

const byNumber = bisector((line: Line) => line.number);

/** Undefined for a blank line. A binary search: a Map would double a large log's memory. */
export function lineNumbered(lines: Line[], number: number): Line | undefined {
  const line = lines[byNumber.left(lines, number)];
  return line?.number === number && line.text.trim() ? line : undefined;
}

/** The nearest line at or just above `number` that starts with `heading`. */
function headingLine(lines: Line[], number: number, heading: RegExp | string): number[] {
  const above = range(HEADING_REACH).map((up) => lineNumbered(lines, number - up));
  const found = above.find((line) => {
    const text = line?.text.trim() ?? '';
    return typeof heading === 'string' ? text.startsWith(heading) : heading.test(text);
  });
  return found ? [found.number] : [];
}

/** Its title and each frame's row, with the rest of a call site that was wrapped. */
export function stackLines({ title, frames }: Stack, lines: Line[]): number[] {
  const heading = headingLine(lines, frames[0]?.line ?? 0, title ?? COLUMN_HEADS);
  const rows = frames.flatMap(({ line, site }) => {
    const [row, next] = [lineNumbered(lines, line), lineNumbered(lines, line + 1)];
    const isWrapped = next && !row?.text.includes(site) && site.endsWith(next.text.trim());
    return isWrapped ? [line, line + 1] : [line];
  });
  return heading.concat(rows);
}

/** Structures are in the text's order, so one pass finds the fields of them all. */
export function structLines(structs: Struct[], lines: Line[]): Map<Struct, number[]> {
  const found = new Map(structs.map((struct): [Struct, number[]] => [struct, []]));
  const fields = structs.flatMap((struct) => struct.fields.map((field) => ({ struct, ...field })));
  let done = 0;
  for (const { number, text } of lines) {
    const wanted = fields[done];
    if (!wanted) break;
    const [, offset = '', name] = FIELD.exec(text) ?? [];
    if (name !== wanted.name || parseInt(offset, 16) !== wanted.offset) continue;
    const numbers = found.get(wanted.struct) ?? [];
    if (numbers.length === 0) numbers.push(...headingLine(lines, number, TYPE));
    numbers.push(number);
    done++;
  }
  return found;
}

/** The registers, arguments and instruction that were pasted without their headline. */
export function scrapLines(
  { registers, arguments: values, fault }: Crash,
  lines: Line[],
): number[] {
  const isScrap = ({ text }: Line): boolean => {
    const register = REGISTER.exec(text)?.[1]?.toLowerCase();
    if (register) return Object.hasOwn(registers, register);
    if (ARGUMENT.test(text)) return values.length > 0;
    if (!fault) return false;
    const row = text.trim().replace(/\s+/g, ' ');
    const isInstruction = fault.bytes.length > 0 && row.includes(` ${fault.bytes.join('')} `);
    return isInstruction || row.replace(/(?: \[.*\])?:?$/, '') === fault.site;
  };
  return lines.filter(isScrap).map(({ number }) => number);
}
