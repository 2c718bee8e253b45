/** Makes a result small enough for the browser to keep while the reader visits a lesson. */
import { sum } from 'd3-array';
import type { Packed } from './protocol.ts';
import type { Reading } from '../../../components/kit/reading/reading.ts';

/** Packing more lines than this would take more memory than reading them did. */
const MOST_LINES = 600_000;

export async function pack(readings: Reading[]): Promise<Packed | null> {
  const parts = readings.flatMap((reading) => reading.parts);
  const owned = sum(parts, ({ lines }) => lines.length);
  if (owned + sum(readings, ({ unread }) => unread.length) > MOST_LINES) return null;
  // A part's incident and stacks are its crash's, and are not written twice.
  const json = JSON.stringify(
    readings.map((reading) => ({
      ...reading,
      parts: reading.parts.map(({ crash, lines, gaps, time }) => ({ crash, lines, gaps, time })),
    })),
  );
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function unpack(packed: Packed): Promise<Reading[]> {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  const readings = (await new Response(stream).json()) as Reading[];
  for (const part of readings.flatMap(({ parts }) => parts)) {
    part.incident = part.crash.incidents[0] ?? null;
    part.stacks = part.crash.stacks;
  }
  return readings;
}
