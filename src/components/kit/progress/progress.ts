import { Store } from './store.ts';

const KEY = 'unwound-progress';

/** This page's progress. It is kept in the browser unless a course package swaps the shelf. */
export const progress = new Store({
  read: () => localStorage.getItem(KEY) ?? '',
  write: (record) => localStorage.setItem(KEY, record),
});

addEventListener('storage', ({ key }) => {
  if (key === KEY || key === null) progress.announce();
});

/** The key of one fact about the lesson that holds an element. */
export function keyFor(element: Element, fact: string): string {
  return `${element.closest<HTMLElement>('[data-lesson]')?.dataset.lesson ?? 'site'}/${fact}`;
}
