/** Reads `objdump -d` output in AT&T syntax, even where mail has squeezed its spaces. */
import { CrashError } from './base/error.ts';
import { cleanLines } from './clean/index.ts';

export interface Instruction {
  /** Its place in the file. */
  address: number;
  /** Two hex digits each. */
  bytes: string[];
  mnemonic: string;
  /** As printed, such as `0x8(%rbp),%rax`. */
  operands: string;
}

export interface Listing {
  name: string;
  start: number;
  instructions: Instruction[];
}

const HEADING = /^ *([0-9a-f]+) <(.+)>:$/;
const ROW = /^ *([0-9a-f]+): +((?:[0-9a-f]{2}(?: +|$))+)(\S*) *([^#]*)/;

function addressOf(printed: string): number {
  const address = Number.parseInt(printed, 16);
  if (Number.isSafeInteger(address)) return address;
  throw new CrashError(`The address "${printed}" is too large. List a module or an object file.`);
}

/** One listing for each function. Source lines and other text between the rows are skipped. */
export function readObjdump(text: string): Listing[] {
  const listings: Listing[] = [];
  for (const line of cleanLines(text)) {
    const [, start, name] = HEADING.exec(line.text) ?? [];
    if (start && name) listings.push({ name, start: addressOf(start), instructions: [] });
    const [, at, printed = '', mnemonic, operands = ''] = ROW.exec(line.text) ?? [];
    const listing = listings.at(-1);
    if (!at || !listing) continue;

    const [address, bytes] = [addressOf(at), printed.trim().split(/ +/)];
    const last = listing.instructions.at(-1);
    const expected = last ? last.address + last.bytes.length : listing.start;
    if (address !== expected) {
      throw new CrashError(
        `Line ${line.number} is at "${at}", but the bytes before it end at ${expected.toString(16)}. Part of the listing is missing.`,
      );
    }
    // A long instruction spills its last bytes onto a row of their own.
    if (!mnemonic) last?.bytes.push(...bytes);
    else listing.instructions.push({ address, bytes, mnemonic, operands: operands.trim() });
  }
  if (listings.length > 0) return listings;
  throw new CrashError('The listing has no function heading, such as "0000000000000040 <name>:".');
}
