import { z } from 'astro/zod';
import type { Crash } from '../../crash/index.ts';
import { readObjdump, type Listing } from '../../crash/objdump.ts';
import { checkAll, checkEach } from '../../model/faults.ts';
import { CRASH_FILE, hue, stepFields, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import type { Steps } from '../kit/player/scene.ts';
import { quoted } from '../kit/words/quoted.ts';
import { usesStack } from './evaluate.ts';
import { matchCode } from './match.ts';
import { traceRun, withoutFrame } from './run.ts';
import type { DisassemblyData, MatchData, ListingRow, RunData } from './scene.ts';

/** The most rows of registers, stack and memory that fit a phone, under three instructions. */
const MOST_CELL_ROWS = 14;

/** Ends the heading of a listing that starts inside its function, such as `<boil+0x2b>`. */
const PARTWAY = /\+(0x[0-9a-f]+)$/;

const offset = z.int().min(0).optional();

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** The text file of the lesson that holds the oops. */
  file: words.default(CRASH_FILE),
  /** objdump's output. The function shown is the one that the crash names. */
  listing: words.default('listing.txt'),
  /** Makes the figure run the function. Without it, the figure matches the Code bytes. */
  run: z
    .strictObject({
      /** A name for what each register holds on entry, such as `{ rdi: 'list' }`. */
      registers: z.record(words, words),
      /** By address, such as `list+0x8`: a name for the word there, and the C that means it. */
      memory: z
        .record(
          words,
          z.strictObject({
            /** A name for the word at that address. */
            holds: words.optional(),
            /** The C that means it, such as `list->head`. */
            note: words.optional(),
          }),
        )
        .default({}),
      /** Colours for the names that matter. */
      hues: z.record(words, hue).default({}),
    })
    .optional(),
  /** One picture each. */
  steps: z
    .array(
      z.strictObject({
        ...stepFields,
        /** Lays the Code bytes on the listing at this offset into the function. */
        try: offset,
        /** Points at the instruction at this offset. Defaults to `try`, or the first. */
        point: offset,
        /** Marks the instruction that the crash names. */
        fault: z.boolean().optional(),
        /** With `run`: runs up to and including the instruction at this address in the listing. */
        through: offset,
      }),
    )
    .min(1),
});

type Description = z.output<typeof schema>;

function rowsOf({ start, instructions }: Listing, count: number): ListingRow[] {
  return instructions.slice(0, count).map(({ address, bytes, mnemonic, operands }) => ({
    address: address.toString(16),
    offset: address - start,
    bytes,
    text: `${mnemonic} ${operands}`.trim(),
  }));
}

function rowAt({ name, instructions }: Listing, address: number): number {
  const row = instructions.findIndex((instruction) => instruction.address === address);
  if (row >= 0) return row;
  throw new Error(`No instruction of "${name}" starts at 0x${address.toString(16)}.`);
}

function matching(
  { file, steps }: Description,
  listing: Listing,
  code: string[],
  faultRow: number,
): MatchData {
  if (code.length === 0) throw new Error(`${file} has no Code bytes to match.`);
  const pictures = checkEach(steps, (step) => {
    if (step.through !== undefined) throw new Error('A step has "through", which needs "run".');
    const landings = step.try === undefined ? [] : matchCode(listing.instructions, code, step.try);
    const row = step.fault
      ? faultRow
      : rowAt(listing, listing.start + (step.point ?? step.try ?? 0));
    const rows = [row, ...landings.map((landing) => landing.row)];
    const [first, last] = [Math.min(...rows), Math.max(...rows)];
    return { row, first, last, faulted: Boolean(step.fault), landings };
  });
  const count = Math.max(...pictures.map(({ last }) => last)) + MOST_CELL_ROWS;
  return { mode: 'match', rows: rowsOf(listing, count), code, steps: pictures };
}

function running(
  { file, steps }: Description,
  names: NonNullable<Description['run']>,
  listing: Listing,
  { registers: printed }: Crash,
  faultRow: number,
): RunData {
  const { rsp } = printed;
  if (!rsp) throw new Error(`${file} prints no RSP to work the stack's addresses back from.`);
  let done = 0;
  const stops = checkEach(steps, (step) => {
    if ((step.try ?? step.point ?? step.fault) !== undefined)
      throw new Error('With "run", a step takes "through" and not "try", "point" or "fault".');
    const stop = step.through === undefined ? done : rowAt(listing, step.through) + 1;
    if (stop >= done && stop <= faultRow + 1) return (done = stop);
    const where = stop < done ? 'before the last step' : 'after the fault';
    throw new Error(`A step runs through 0x${step.through?.toString(16)}, which is ${where}.`);
  });
  const instructions = listing.instructions.slice(0, faultRow + 1);
  const isPartway = PARTWAY.test(listing.name);
  if (isPartway && instructions.some(usesStack))
    throw new Error(`From "${listing.name}" the frame is unknown, so no row may use the stack.`);
  const traced = traceRun(instructions, names, BigInt(rsp), stops);
  const run = isPartway ? withoutFrame(traced, printed) : traced;
  const cellRows = Math.max(run.registers.length, run.stack.length) + run.memory.length;
  if (cellRows > MOST_CELL_ROWS) {
    throw new Error(
      `The registers, stack and memory need ${cellRows} rows, and a phone has room for ${MOST_CELL_ROWS}.`,
    );
  }
  return { mode: 'run', rows: rowsOf(listing, faultRow + 1), ...run };
}

export function compile(description: Description, materials: Materials): Steps<DisassemblyData> {
  const { title, file, run, steps } = description;
  const [crash, listings] = checkAll(
    () => materials.crash(file),
    () => readObjdump(materials.text(description.listing)),
  );
  const { fault } = crash;
  if (!fault?.symbol || fault.offset === null)
    throw new Error(`${file} does not give the fault as a function and an offset.`);
  const listing = listings.find(({ name }) => name.replace(PARTWAY, '') === fault.symbol);
  if (!listing) {
    throw new Error(
      `The crash is in "${fault.symbol}", but ${description.listing} lists ${quoted(listings.map(({ name }) => name))}.`,
    );
  }
  const skipped = Number(PARTWAY.exec(listing.name)?.[1] ?? 0);
  if (skipped > 0 && !run)
    throw new Error(`${description.listing} starts at "${listing.name}", which needs "run".`);
  const faultRow = rowAt(listing, listing.start - skipped + fault.offset);
  return {
    title,
    views: [{ id: 'story', label: title, steps }],
    data: run
      ? running(description, run, listing, crash, faultRow)
      : matching(description, listing, fault.bytes, faultRow),
  };
}
