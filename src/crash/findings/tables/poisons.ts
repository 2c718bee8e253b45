/** Values that systems write on purpose, so that a wrong use of memory shows. */
import { magnitude } from '../../base/numbers.ts';
import type { Architecture, Crash } from '../../base/types.ts';
import { LARGEST_FIELD_OFFSET } from './addresses.ts';

export interface Poison {
  value: bigint;
  /** Completes "which …". */
  meaning: string;
  /** A list's link, another single pointer, a fill, or a fill of a heap that no kernel uses. */
  sort: 'link' | 'marker' | 'fill' | 'program fill';
  /** Whether code follows it so often that an address merely near it is worth reporting. */
  isCommon: boolean;
}

/** A release as one number: 4.19 is 419. */
type Version = number;
type Marker = [offset: bigint, meaning: string, since: Version, until?: Version];

const NEXT = '`list_del` leaves in the `next` pointer of an entry that it removes';
const PREVIOUS =
  '`list_del` leaves in the `prev` pointer of an entry that it removes, and which marks a timer that is no longer queued';

/** From include/linux/poison.h. Each is added to the processor's `ILLEGAL_POINTER_VALUE`. */
const LIST_MARKERS: Marker[] = [
  [0x100100n, NEXT, 0, 403],
  [0x200200n, PREVIOUS, 0, 403],
  [0x100n, NEXT, 403],
  [0x200n, PREVIOUS, 403, 503],
  [0x122n, PREVIOUS, 503],
];
/** Markers other than a list's, each with the first release that can have it. */
const OTHER_MARKERS: Marker[] = [
  [0x40n, 'marks a page that belongs to a network page pool (`PP_SIGNATURE`)', 514],
  [0xf5n, 'marks a pointer that file system code must not use (`VFS_PTR_POISON`)', 403],
  [0x300n, 'marks a timer that was defined statically (`TIMER_ENTRY_STATIC`)', 403],
  [0x400n, 'stands in the `mapping` of a tail page of a compound page (`TAIL_MAPPING`)', 403],
  [
    0x800n,
    "marks a socket buffer's `next` pointer as not to be used (`SKB_LIST_POISON_NEXT`)",
    602,
  ],
  [0xeb9fn, 'marks a pointer that BPF code must not use (`BPF_PTR_POISON`)', 403],
];

const DEAD = 0xdead000000000000n;
const BASES: Partial<Record<Architecture, bigint>> = {
  x64: DEAD,
  arm64: DEAD,
  riscv: DEAD,
  powerpc: 0x5deadbeef0000000n,
};

function versionOf(release: string | null): Version | null {
  const [, major, minor] = /^(\d+)\.(\d+)/.exec(release ?? '') ?? [];
  return major ? Number(major) * 100 + Number(minor) : null;
}

/** Vendors take new values back into old releases, but no release keeps a value that was retired. */
function listPoisons(base: bigint, release: string | null): Poison[] {
  const version = versionOf(release);
  return LIST_MARKERS.filter(([, , , until = Infinity]) => (version ?? 0) < until).map(
    ([offset, meaning, since]) => ({
      value: base + offset,
      meaning,
      sort: 'link',
      // `0x200` is also a multiple of 8 from `0x100`, which is far more often followed.
      isCommon: offset !== 0x200n && (version ?? since) >= since,
    }),
  );
}

/** The markers with this processor's base added, which no valid pointer or small number can equal. */
export function markers(architecture: Architecture | null, release: string | null): Poison[] {
  const base = architecture ? BASES[architecture] : DEAD;
  if (base === undefined) return [];
  const version = versionOf(release) ?? Infinity;
  const others = OTHER_MARKERS.filter(([, , since]) => version >= since).map(
    ([offset, meaning]): Poison => ({
      value: base + offset,
      meaning,
      sort: 'marker',
      isCommon: false,
    }),
  );
  return [...listPoisons(base, release), ...others];
}

/** List markers with no base, as on 32-bit and early 64-bit kernels. They look like small numbers. */
export function bareMarkers(hasBase: boolean, release: string | null): Poison[] {
  return listPoisons(0n, release).filter(({ value }) => !hasBase || value > LARGEST_FIELD_OFFSET);
}

const A_PROGRAMS = "a program's";
const FREED_END = 'slab debugging writes over the end of a freed object';

const FILLS: Record<Crash['platform'], [word: number, meaning: string][]> = {
  linux: [
    [0x6b6b6b6b, 'slab debugging writes over freed memory'],
    [0x5a5a5a5a, 'slab debugging writes over padding and memory not yet initialised'],
    [0xbbbbbbbb, 'slab debugging writes in the margins of a free object'],
    [0xcccccccc, 'Linux writes in the margins of a slab object and over freed start-up code'],
    [0xaaaaaaaa, 'page poisoning writes over freed pages, and Clang can write over new locals'],
  ],
  windows: [
    [0xcccccccc, 'debug builds write over locals not yet initialised, and which pads code'],
    [0xcdcdcdcd, `${A_PROGRAMS} debug C heap writes over memory not yet initialised`],
    [0xdddddddd, `${A_PROGRAMS} debug C heap writes over freed memory`],
    [0xfdfdfdfd, `${A_PROGRAMS} debug C heap writes in the margins of a block`],
    [0xbaadf00d, `${A_PROGRAMS} Windows debug heap writes over memory not yet initialised`],
    [0xfeeefeee, `${A_PROGRAMS} Windows debug heap writes over freed memory`],
    [0xabababab, `${A_PROGRAMS} Windows debug heap writes after the end of a block`],
    [0xc0c0c0c0, `${A_PROGRAMS} full page heap writes over memory not yet initialised`],
    [0xe0e0e0e0, `${A_PROGRAMS} light page heap writes over memory not yet initialised`],
    [0xf0f0f0f0, `${A_PROGRAMS} page heap writes over freed memory`],
  ],
};

/** The patterns that fill memory, as wide as a pointer. */
export function fills(platform: Crash['platform'], bits: number): Poison[] {
  const words = FILLS[platform].map(([word, meaning]): [bigint, string] => [
    BigInt.asUintN(bits, BigInt(word) * 0x100000001n),
    meaning,
  ]);
  const ends = bits === 64 ? [0xa56b6b6b6b6b6b6bn] : [0xa56b6b6bn, 0x6b6b6ba5n];
  if (platform === 'linux') words.push(...ends.map((end): [bigint, string] => [end, FREED_END]));
  return words.map(([value, meaning]) => ({
    value,
    meaning,
    sort: meaning.startsWith(A_PROGRAMS) ? 'program fill' : 'fill',
    isCommon: true,
  }));
}

export function isNearFill(value: bigint, platform: Crash['platform']): boolean {
  return fills(platform, value >> 32n ? 64 : 32).some(
    (fill) => magnitude(value - fill.value) < LARGEST_FIELD_OFFSET,
  );
}
