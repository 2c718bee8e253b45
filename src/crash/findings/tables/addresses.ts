import type { Architecture } from '../../base/types.ts';

/** Systems keep the lowest addresses unmapped, commonly the first 64 KB. */
export const NEAR_NULL = 0x10000n;
/** Few structures are larger than a page. */
export const LARGEST_FIELD_OFFSET = 0x1000n;

/** An x64 address has 48 bits, or 57 with five-level paging, and must repeat the top one above them. */
export function isCanonical(address: bigint, width: 48 | 57 = 48): boolean {
  return BigInt.asIntN(width, address) === BigInt.asIntN(64, address);
}

/** `KASAN_SHADOW_OFFSET`. On arm64 it goes by the size of the address space, and has moved. */
const SHADOW_OFFSETS: Partial<Record<Architecture, bigint[]>> = {
  x64: [0xdffffc0000000000n],
  arm64: [
    0xdffffff800000000n,
    0xdfffffc000000000n,
    0xdffffe0000000000n,
    0xdfffc00000000000n,
    0xdfffa00000000000n,
    0xdfff800000000000n,
  ],
  riscv: [0xdfffffff00000000n],
};

/** KASAN looks up each 8 bytes at `address / 8 + offset`. This undoes that, for each offset in use. */
export function unshadowed(
  address: bigint,
  architecture: Architecture | null,
): { offset: bigint; first: bigint }[] {
  const offsets = architecture
    ? SHADOW_OFFSETS[architecture]
    : Object.values(SHADOW_OFFSETS).flat();
  return (offsets ?? [])
    .map((offset) => ({ offset, first: (address - offset) * 8n }))
    .filter(({ first }) => first >= 0n && first < 2n ** 64n);
}
