import { isAside, parseSite, type SiteReading } from './call-site.ts';
import { readColumns, type Columns } from './columns.ts';

/** Text that has the form of a stack's row. Its neighbours decide whether it is one. */
export interface StackRow extends SiteReading {
  columns: Columns;
}

export function readRow(text: string): StackRow | null {
  const columns = readColumns(text);
  const reading = columns && parseSite(columns.rest);
  if (!columns || !reading) return null;
  const { site, tail, open } = reading;
  // After addresses and a name or an offset, whatever else stands on the line is a remark.
  const isSure =
    columns.cells >= 2 && (site.offset ?? site.symbol) !== null && !/\w!\w.*\+0x/.test(tail);
  // `!analyze` and the disassembler print `name+12` for a place that is no frame.
  const isLabel = columns.cells === 0 && site.offset !== null && !site.site.includes('+0x');
  return (isSure || isAside(tail)) && !isLabel ? { columns, site, tail, open } : null;
}

/** A module's name or an address alone, which any word or number could be taken for. */
export function isLoneWord({ site }: StackRow): boolean {
  return site.symbol === null && site.offset === null;
}
