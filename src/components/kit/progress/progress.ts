import { Store } from './store.ts';

const KEY = 'unwound-progress';

/** The reader's progress. It is in `localStorage`, unless a SCORM package calls `useStorage`. */
export const progress = new Store({
  read: () => localStorage.getItem(KEY) ?? '',
  write: (record) => localStorage.setItem(KEY, record),
});

addEventListener('storage', ({ key }) => {
  if (key === KEY || key === null) progress.announce();
});

// Back may show a page as it was left, and it may have missed changes while it was away.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) progress.announce();
});

/** The key of one fact about the lesson that holds an element. */
export function keyFor(element: Element, fact: string): string {
  return `${element.closest<HTMLElement>('[data-lesson]')?.dataset.lesson ?? 'site'}/${fact}`;
}
