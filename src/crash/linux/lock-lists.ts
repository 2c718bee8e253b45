/** Lockdep's list of each task's locks, as under "Showing all locks held in the system". */
import { toHex } from '../base/hex.ts';
import { checkCount } from '../base/limits.ts';
import type { LockList } from '../base/types.ts';
import type { LogRow } from './row.ts';
import { taskOf } from './runners.ts';
import { readSite, siteOnly } from './site.ts';

const TITLE = 'Showing all locks held';
/** `2 locks held by brewd/77:`, or in newer kernels `locks held by brewd/77: 2, on CPU#1:`. */
const TASK = /^(?:(\d+) )?locks? held by (.{1,60})\/(\d+):(?: (\d+), \w+ CPU#\d+:?)?$/;
/** `#0: ffff888100a41000 (&pot->lid){+.+.}-{3:3}, at: pour+0x1b/0x60 [kettle]` */
const LOCK = /^#\d+: +(?:([0-9a-f]{8,16}|\(\w+\)) +)?\((.{1,200})\)\{[^ ]*\}, at: (.*)/;
/** Decoded logs repeat a lock's line for each inlined call, and end with the real function. */
const NUMBER = /^#\d+/;

export interface PrintedList {
  list: LockList;
  lines: number[];
}

export class LockListReader {
  readonly lists: PrintedList[] = [];
  private title: number[] = [];
  private lastNumber: string | undefined;
  private count = 0;

  read({ text, number, wrapped }: LogRow): void {
    if (text.startsWith(TITLE)) this.title = [number];
    const [, count, name, id, countBehind] = TASK.exec(text) ?? [];
    const [, address, lock, place = ''] = LOCK.exec(text) ?? [];
    if (name && id) {
      const list = { runner: taskOf(name, id), count: Number(count ?? countBehind), locks: [] };
      this.lists.push({ list, lines: this.title.splice(0) });
      this.lastNumber = undefined;
    } else if (!lock) return;
    const open = this.lists.at(-1);
    if (!open) return;
    checkCount('rows of stacks', ++this.count);
    const { list, lines } = open;
    if (lock && NUMBER.exec(text)?.[0] === this.lastNumber) list.locks.pop();
    if (lock && list.locks.length >= list.count) return;
    lines.push(number, ...wrapped);
    if (!lock) return;
    const site = readSite(place.replace(/^\[<\w+>\] /, ''))?.site;
    list.locks.push({
      name: lock,
      address: address && !address.startsWith('(') ? toHex(address) : null,
      site: site ? siteOnly(site) : null,
    });
    this.lastNumber = NUMBER.exec(text)?.[0];
  }
}
