/**
 * Keeps a result for the Back button, in this page's entry in the tab's history. No other page can
 * read it there, a fresh visit starts without it, and it goes when the entry does.
 */
import type { Position } from '../../../drawing/picture.ts';
import type { CrashChoice, Packed } from '../report/protocol.ts';

export interface Viewpoint {
  choice: CrashChoice;
  position?: Position;
  scroll: number;
}

export interface Kept {
  packed: Packed;
  name: string;
  /** The files that could not be read. The reasons are left out, since they may quote the files. */
  unreadable: string[];
  place: Viewpoint;
}

/** False unless the browser now holds a result. */
export function keep(result: Kept | null): boolean {
  try {
    history.replaceState(result, '');
  } catch {
    // Browsers limit an entry's size, and how often it changes. An older result must not come back.
    return result !== null && keep(null);
  }
  return result !== null;
}

export function kept(): Kept | null {
  const state = history.state as Kept | null;
  return state?.packed ? state : null;
}
