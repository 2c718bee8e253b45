import { leadUnless } from '../../base/finding.ts';
import { hex, magnitude, term } from '../../base/numbers.ts';
import { showCode } from '../commands/index.ts';
import type { Access } from '../evidence/access.ts';
import { applicable, type Evidence, type Rule, type Words } from '../evidence/index.ts';
import { fieldValues, inRegister, type HeldValue } from '../evidence/struct-values.ts';
import { LARGEST_FIELD_OFFSET, unshadowed } from '../tables/addresses.ts';
import { bareMarkers, fills, markers, type Poison } from '../tables/poisons.ts';

/** A poison that an address may have come from. */
interface Fit extends Poison {
  offset: bigint;
  /** The register that holds the poison itself. */
  holder: string | undefined;
}

export const poison: Rule = (evidence) => {
  const { access, structs } = evidence;
  if (!access && structs.length === 0) return null;
  const words = access ? inAccess(evidence, access) : inHeldValue(evidence, fieldValues(structs));
  return words && { kind: 'poison', ...words, next: showCode(evidence) };
};

/** The poisons that this kernel can hold, and that no ordinary number resembles. */
function poisonsOf({ platform, architecture, bits, incident }: Evidence): Poison[] {
  const hasMarkers = platform === 'linux' && bits === 64;
  return [
    ...(hasMarkers ? markers(architecture, incident?.release ?? null) : []),
    ...fills(platform, bits),
  ];
}

function inAccess(evidence: Evidence, access: Access): Words | null {
  const { address, registers } = access;
  if (address === null) {
    const words = inHeldValue(evidence, registers.map(inRegister));
    const working = ['The text does not show whether the instruction used it'];
    return words && { ...words, working, lead: true };
  }
  const fit =
    bestFit(fitsOf(evidence, access, address, poisonsOf(evidence))) ??
    bareFit(evidence, access, address);
  if (!fit) return inShadow(evidence, address);
  const { value, meaning, offset, holder } = fit;
  const side = offset < 0n ? 'below' : 'above';
  const distance = offset === 0n ? '' : `\`${hex(magnitude(offset))}\` ${side} `;
  const isSure = isSettled(evidence, fit);
  return {
    statement: `The bad address is ${distance}the poison value \`${hex(value)}\`, which ${meaning}.`,
    working: applicable(
      offset !== 0n && `\`${hex(value)} ${term(offset)} = ${hex(value + offset)}\``,
      value + offset !== address && 'The processor ignores the top byte, so the report changed it',
      holder && `Register \`${holder}\` holds that poison value`,
      !isSure && 'Another value could have led to the same address',
    ),
    ...leadUnless(isSure),
  };
}

function fitsOf(evidence: Evidence, access: Access, address: bigint, poisons: Poison[]): Fit[] {
  // On arm64 the top byte is a tag, which the kernel takes off before it prints the address.
  const width = evidence.architecture === 'arm64' ? 56 : 64;
  const { operand } = access;
  const registers = operand ? [operand.base ?? []].flat() : access.registers;
  return poisons
    .map((each) => ({
      ...each,
      offset: BigInt.asIntN(width, address - each.value),
      holder: registers.find(({ value }) => value === each.value)?.name,
    }))
    .filter(({ offset }) => magnitude(offset) < LARGEST_FIELD_OFFSET);
}

/** Prefers a poison that a register holds, then an exact match, then the nearest aligned one. */
function bestFit(fits: Fit[]): Fit | null {
  const rank = ({ offset, holder, isCommon }: Fit): number => {
    const isAligned = offset % 4n === 0n;
    if (holder && isAligned) return 0;
    if (offset === 0n) return 1;
    if (holder) return 2;
    return isCommon ? (isAligned ? 3 : 4) : Infinity;
  };
  const [best] = fits
    .filter((fit) => rank(fit) < Infinity)
    .sort((a, b) => rank(a) - rank(b) || Number(magnitude(a.offset) - magnitude(b.offset)));
  return best ?? null;
}

/** The poison itself, or the second link of a list's head that is thought to lie there. */
function isLink({ offset }: Fit, bits: number): boolean {
  return offset === 0n || offset === BigInt(bits / 8);
}

function isSettled({ bits, incident }: Evidence, fit: Fit): boolean {
  // `container_of` can turn a list's poison into any of the other markers.
  if (fit.sort === 'marker') return false;
  if (fit.sort === 'program fill' && incident?.kind === 'bugcheck') return false;
  // Near a 32-bit fill there are valid addresses.
  return (fit.sort !== 'link' && bits === 64) || fit.holder !== undefined || isLink(fit, bits);
}

/** A marker with no base could be any number, so a register or the release must vouch for it. */
function bareFit(evidence: Evidence, access: Access, address: bigint): Fit | null {
  const { platform, architecture, bits, incident } = evidence;
  if (platform !== 'linux') return null;
  const release = incident?.release ?? null;
  const hasBase = bits === 64 && markers(architecture, release).length > 0;
  const fits = fitsOf(evidence, access, address, bareMarkers(hasBase, release));
  // `0x100` is also a common count, so it is a poison only if a register holds the other link's too.
  const isPaired = fits.filter(({ holder }) => holder).length > 1;
  return bestFit(
    fits.filter((fit) =>
      fit.value < LARGEST_FIELD_OFFSET
        ? isPaired && fit.holder && isLink(fit, bits)
        : (fit.holder ?? (isLink(fit, bits) || isLink(fit, 32))),
    ),
  );
}

function inShadow(evidence: Evidence, address: bigint): Words | null {
  if (evidence.platform !== 'linux') return null;
  const poisons = poisonsOf(evidence);
  for (const { offset, first } of unshadowed(address, evidence.architecture)) {
    // The lookup drops the low three bits.
    const found = bestFit(
      poisons
        .map((each) => ({ ...each, offset: first - (each.value & ~7n), holder: undefined }))
        .filter((fit) => magnitude(fit.offset) < LARGEST_FIELD_OFFSET),
    );
    if (!found) continue;
    return {
      statement: `The bad address is where the memory checker KASAN would look up a pointer at or near the poison value \`${hex(found.value)}\`, which ${found.meaning}.`,
      working: [`\`(${hex(address)} - ${hex(offset)}) * 8 = ${hex(first)}\``],
      ...leadUnless(isSettled(evidence, found)),
    };
  }
  return null;
}

function inHeldValue(evidence: Evidence, holders: HeldValue[]): Words | null {
  const poisons = [...poisonsOf(evidence), ...fills(evidence.platform, 32)];
  for (const { subject, value } of holders) {
    const found = poisons.find((each) => each.value === value);
    if (!found) continue;
    return {
      statement: `${subject} holds the poison value \`${hex(value)}\`, which ${found.meaning}.`,
      working: [],
    };
  }
  return null;
}
