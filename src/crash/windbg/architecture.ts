import { bitsOf } from '../base/hex.ts';
import type { Architecture, Crash, Incident } from '../base/types.ts';
import type { Piece } from './pieces.ts';

const ARM64 = /\bARM ?64\b|\bAArch64\b|\barm64(?:fre|chk)\b|^OSPLATFORM_TYPE: +arm64/;

/** Registers name the processor. Without them, the width of a pointer has to do. */
export function architectureOf(
  crash: Omit<Crash, 'architecture'>,
  pieces: Piece[],
): Architecture | null {
  if (new Set(crash.incidents.flatMap(printedBits)).size > 1) return null;
  const { rip, eip, x0, r0 } = crash.registers;
  if (rip) return 'x64';
  if (eip) return 'x86';
  if (x0) return 'arm64';
  if (r0) return 'arm';
  const returns = crash.stacks.flatMap(
    ({ frames }) => frames.find((frame) => frame.returnAddress)?.returnAddress ?? [],
  );
  // `!analyze` prints a 32-bit machine's arguments 64 bits wide, but never its stack.
  if (returns.length > 0 && returns.every((address) => bitsOf(address) === 32)) return 'x86';
  const pointers = [
    ...returns,
    ...crash.structs.map((struct) => struct.address),
    ...crash.arguments.map((argument) => argument.value),
    crash.fault?.address,
  ];
  const widths = pointers.map((pointer) => (pointer ? bitsOf(pointer) : 0));
  if (widths.includes(64)) return pieces.some(({ text }) => ARM64.test(text)) ? 'arm64' : 'x64';
  return widths.includes(32) ? 'x86' : null;
}

/** One text may hold the crashes of a 32-bit machine and of a 64-bit one. */
function printedBits({ arguments: given }: Incident): number[] {
  const widths = given.map(({ value }) => bitsOf(value));
  return widths.includes(64) ? [64] : widths.filter((bits) => bits === 32);
}
