import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Store } from './store.ts';

const VERSION_1 = readFileSync(new URL('./version-1.txt', import.meta.url), 'utf8').trim();

function fakeStorage(text = '') {
  return {
    text,
    full: false,
    read() {
      return this.text;
    },
    write(record) {
      if (this.full) throw new Error('QuotaExceededError');
      this.text = record;
    },
  };
}
const all = (store) => Object.fromEntries(store.entries());

it('opens a stored version 1 record whole', () => {
  expect(all(new Store(fakeStorage(VERSION_1)))).toEqual({
    'first-case/suspects': 'freed',
    'first-case/play': 'solved',
    'first-case/quiz.which-pointer': 'queue',
    'first-case/done': '1',
    'a-primer/done': '1',
  });
});

it('keeps answers for the page when storage is blocked', () => {
  const refuse = () => {
    throw new Error('SecurityError');
  };
  const store = new Store({ read: refuse, write: refuse });
  store.update({ 'a/q': 'x' });
  expect([all(store), store.trouble]).toEqual([{ 'a/q': 'x' }, 'unavailable']);
});

it('leaves the record alone while storage is full, and catches up afterwards', () => {
  const storage = Object.assign(fakeStorage('v1;a/q=x'), { full: true });
  const store = new Store(storage);
  store.update({ 'a/r': 'y' });
  expect([storage.text, store.trouble]).toEqual(['v1;a/q=x', 'unavailable']);
  storage.full = false;
  store.update({ 'a/s': 'z' });
  expect([storage.text, store.trouble]).toEqual(['v1;a/q=x;a/r=y;a/s=z', null]);
});

it('saves every entry that is still whole in a damaged record', () => {
  const storage = fakeStorage('\u0000{;a/q=x;a/r\u00ff?;a/s=z;a/t');
  new Store(storage).update({ 'b/q': 'y' });
  expect(storage.text).toBe('v1;a/q=x;a/s=z;b/q=y');
});

it('never writes over a record from a newer version', () => {
  const storage = fakeStorage('v2;anything at all');
  const store = new Store(storage);
  store.update({ 'a/q': 'x' });
  expect([storage.text, store.trouble, all(store)]).toEqual([
    'v2;anything at all',
    'newer',
    { 'a/q': 'x' },
  ]);
});

it('keeps the answers of two tabs', () => {
  const storage = fakeStorage();
  const [one, two] = [new Store(storage), new Store(storage)];
  one.update({ 'a/q': 'x' });
  two.update({ 'b/q': 'y' });
  one.update({ 'a/r': 'z' });
  expect(storage.text).toBe('v1;a/q=x;b/q=y;a/r=z');
});
