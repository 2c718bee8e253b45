/** The fields of a crash that are worth explaining, and how to find each in its lines. */
import type { DumpNote } from './scene.ts';
import {
  nameOf,
  type Finding,
  type Frame,
  type Hex,
  type Incident,
  type Stack,
} from '../../crash/index.ts';
import { accountOf } from '../../crash/trace/index.ts';
import { kindOf } from '../kit/reading/kinds.ts';
import type { LogPart } from '../kit/reading/reading.ts';
import { failureIn } from '../kit/reading/roles.ts';
import { clip, code, unmarked } from '../kit/words/crash-text.ts';

/** Marks the first match in the first line that has one. A pattern's group narrows the mark. */
export interface DumpField extends DumpNote {
  find: string | RegExp;
  /** Looks in this line alone. */
  line?: number;
}

const STOPPED_KINDS = ['bugcheck', 'exception', 'oops', 'warning', 'kasan'];

function field(
  find: DumpField['find'],
  gloss: string,
  explanation: string,
  more?: Partial<DumpField>,
): DumpField {
  return { find, gloss, explanation, ...more };
}

const COMMON: DumpField[] = [
  field(
    /\b(?:Not tainted|Tainted)/,
    'the kernel’s taint',
    'Any letters record what has happened since boot, such as W a warning, D an oops, O an out-of-tree module and P a proprietary one. G only says that there is no P.',
  ),
  field(
    /\b[Cc]omm: (.{1,15}?(?= (?:Kdump:|Not tainted|Tainted))|\S+)/,
    'the task on this processor',
    'It may be a bystander: an interrupt borrows whichever task is on the processor.',
  ),
  field(
    /^PROCESS_NAME: +(\S+)/,
    'the process that was running',
    'It may be a bystander: an interrupt borrows whichever thread is on the processor.',
  ),
  field(
    /^CURRENT_IRQL: +(\w+)/,
    'the interrupt level in the dump',
    'At level 2 and above, code may neither wait nor touch memory that can be paged out.',
  ),
  field(
    /^(?:IMAGE_NAME: +|Probably caused by : )(\S+)/,
    'the debugger’s guess',
    'The debugger picks a module from the stack by rule of thumb. That is a lead, not proof.',
  ),
  field(
    /^TRAP_FRAME: +([\w`]+)/,
    'the saved registers',
    'Give this address to `.trap` to see the registers that this trap saved. It may not hold them all.',
  ),
  field(
    /([0-9a-f]+-\w+<\*>)/,
    'an owner of the lock',
    '`<*>` marks an owner. A thread in this list without it is waiting to share the lock.',
  ),
  field(
    'Threads Waiting On Exclusive Access',
    'its other waiters',
    'The threads below want the lock to themselves, so they wait until every owner has let go.',
  ),
  field(
    /\blikely (?:owned|last held)/,
    'the kernel’s guess at the owner',
    'The kernel reads the owner while other tasks run on, so it may be out of date.',
  ),
  field(
    'Showing all locks held',
    'lockdep’s list',
    'A lock is listed from the moment that a task asks for it, so a task may only be waiting for its last one.',
  ),
  field(
    /<(?:IRQ|NMI)>/,
    'an interrupt stack starts',
    'The next rows lay on a stack kept for interrupts and the work that they defer, and not on the task’s own.',
  ),
  field(
    /WARNING: (?:Stack unwind information not available|Frame IP not in any known module)/,
    'guesses from here on',
    'The debugger cannot unwind this code with certainty. The rows below may be wrong.',
  ),
  field(
    /^ *(\+0x[0-9a-f]+) \w+ +:/,
    'a field’s offset',
    'How many bytes into its structure this field starts.',
  ),
];

/** Matches a value however it was padded, and with WinDbg's backtick. */
function digits(value: Hex): string {
  const bare = value.slice(2).replace(/^0+(?=.)/, '');
  return `\\b((?:0x)?(?:0+\`?0*)?${bare.replace(/(?<=.)(?=.{8}$)/, '`?')})\\b(?!\`)`;
}

function valueAfter(label: string, value: Hex): RegExp {
  return new RegExp(`${label}${digits(value)}`, 'i');
}

/** A report may hold several `Code:` lines, such as a program's own. This finds the fault's. */
function codeField({ lines }: LogPart, code: string): DumpField | undefined {
  const own = lines.find(({ text }) => /\bCode: /.test(text) && text.includes(code.slice(0, 40)));
  return (
    own &&
    field(
      /Code: .*?([<(][0-9a-f]{2,8}[>)])/,
      'where the instruction starts',
      'These are the bytes of code around the place where the processor was.',
      { line: own.number },
    )
  );
}

function incidentFields(part: LogPart, incident: Incident): DumpField[] {
  const { kind, line, headline, address, access, errorCode, fault } = incident;
  const stopped = STOPPED_KINDS.includes(kind);
  const opening = /\w[\w-]*(?: to handle| [a-z]+)?/i.exec(headline)?.[0];
  const meaning = kind !== 'inspection' && kindOf(part)?.meaning;
  return [
    address &&
      field(
        valueAfter('\\b(?:address:?|addr|at) +', address),
        'the address in the report',
        access ? `The code tried to ${access} it.` : 'The report ties the fault to this address.',
        { fault: true },
      ),
    errorCode &&
      field(
        valueAfter('\\b(?:Oops[^:]*: |ExceptionCode: |code )', errorCode),
        'the fault’s code',
        'What this number means depends on the kind of fault, and on the processor.',
      ),
    ...incident.arguments.map(({ value, meaning: said }, index) =>
      field(
        valueAfter(`^ *(?:Arg|BUGCHECK_P)${index + 1}: +`, value),
        `argument ${index + 1}`,
        said
          ? `The debugger describes it as: ${unmarked(clip(said, 200))}`
          : 'Its meaning depends on the stop code.',
      ),
    ),
    fault &&
      field(
        fault.site,
        'the place in the code',
        `The report points to ${code(nameOf(fault))}. That says where, but not why.`,
        { fault: stopped },
      ),
    fault?.instruction &&
      field(fault.instruction, 'the instruction', 'The processor had reached this instruction.', {
        fault: stopped,
      }),
    fault?.code && codeField(part, fault.code),
    opening && meaning && field(opening, 'the report’s headline', meaning, { line }),
  ].filter((each) => typeof each === 'object' && each !== null);
}

/** The registers that a finding works with. */
function registerFields({ incident }: LogPart, findings: Finding[]): DumpField[] {
  return Object.entries(incident?.registers ?? {}).flatMap(([name, value]) => {
    if (!/^\w+$/.test(name)) return [];
    const mention = new RegExp(`\`${name}\\b`, 'i');
    const finding = findings.find(({ statement }) => mention.test(statement));
    if (!finding) return [];
    const find = new RegExp(`\\b(${name} ?[:=] *${digits(value)})`, 'i');
    return field(find, 'a register that a finding names', `It held ${code(value)}.`);
  });
}

function stackFields(part: LogPart, stack: Stack): DumpField[] {
  const { frames } = stack;
  const failure = failureIn(accountOf(part.crash, stack), part.incident);
  const row = (
    frame: Frame | undefined,
    gloss: string,
    explanation: string,
    fault = false,
  ): DumpField[] =>
    frame ? [field(nameOf(frame), gloss, explanation, { line: frame.line, fault })] : [];
  const placed = frames.find(
    ({ frameAddress, returnAddress, reliable }, index) =>
      reliable && frameAddress && Number(returnAddress) > 0 && frames[index + 1]?.reliable,
  );
  const word = (value: Hex | null | undefined, gloss: string, explanation: string): DumpField[] =>
    value ? [field(valueAfter('', value), gloss, explanation, { line: placed?.line })] : [];
  return [
    ...row(
      failure?.level?.frame ?? undefined,
      failure?.label ?? '',
      `${failure?.sentence} this function.`,
      true,
    ),
    ...row(
      frames.find(({ reliable }) => !reliable),
      'a guess',
      'The unwinder is not sure of this row. It may be left from a call that had already returned.',
    ),
    ...row(
      frames.find(({ inline }) => inline),
      'an inline call',
      'The compiler merged this function into its caller, so it has no frame of its own.',
    ),
    ...row(
      frames[0],
      'the top row',
      'A stack is printed newest first. A number after `+` counts bytes from the start of the function or module.',
    ),
    ...row(
      frames.at(-1),
      'the bottom row',
      'Read upwards from the oldest row. A guess, or a row beyond an interrupt, is not a caller of the row above.',
    ),
    ...word(
      placed?.frameAddress,
      'the frame’s address',
      'Where this call keeps its data on the stack.',
    ),
    ...word(
      placed?.returnAddress,
      'its return address',
      'Where the code would have gone on after this row. The debugger names the next row from it.',
    ),
  ];
}

/** The most telling first, since a later field gives way where two overlap. */
export function fieldsOf(part: LogPart, findings: Finding[], stack?: Stack): DumpField[] {
  return [
    ...(stack ? stackFields(part, stack) : []),
    ...(part.incident ? incidentFields(part, part.incident) : []),
    ...registerFields(part, findings),
    ...COMMON,
  ];
}
