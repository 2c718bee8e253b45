import type { Hue } from '../../drawing/hues.ts';

export interface ListingRow {
  /** In hex, as the listing prints it. */
  address: string;
  /** From the function's first byte. */
  offset: number;
  bytes: string[];
  text: string;
}

/** A `blank` is a byte that the file leaves for the loader to fill in. */
export type ByteMatch = 'same' | 'different' | 'blank';

/** Where one Code byte lands in the listing. */
export interface Landing {
  row: number;
  column: number;
  verdict: ByteMatch;
}

export interface Focus {
  /** The row under the pointer, and the range of rows that the step is about. */
  row: number;
  first: number;
  last: number;
  faulted: boolean;
}

export interface MatchData {
  mode: 'match';
  rows: ListingRow[];
  code: string[];
  steps: (Focus & { landings: Landing[] })[];
}

/** A register, a stack word or a word of other memory. */
export interface StorageCell {
  id: string;
  label: string;
  note?: string;
}

export interface Content {
  cell: string;
  text: string;
  hue?: Hue;
  /** The row that wrote it, and the cell that it came from. */
  writer?: number;
  from?: string;
}

export interface RunStep extends Focus {
  /** How many rows have run. */
  done: number;
  contents: Content[];
  /** The stack word that `rsp` points to. */
  top: number;
  /** The memory cells reached so far. */
  reached: string[];
}

export interface RunData {
  mode: 'run';
  rows: ListingRow[];
  registers: StorageCell[];
  /** Lowest address first, so the newest is on top. */
  stack: StorageCell[];
  memory: StorageCell[];
  /** The cell that the faulting instruction wanted, and the register that led there. */
  fault: { cell: string; through: string } | null;
  steps: RunStep[];
}

export type DisassemblyData = MatchData | RunData;
