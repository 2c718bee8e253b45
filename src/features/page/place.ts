/** The lesson and the heading that the reader last reached. It is apart from the progress record, which an LMS may hold. */
import { parts } from '../../components/kit/page/dom.ts';
import { lastReached } from '../../components/kit/page/scroll.ts';

const KEY = 'unwound-place';
/** How long the page must stay still, in milliseconds. */
const REST = 200;

/** Where storage is blocked there is no place, and the page already says so. */
function stored<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readPlace(): { slug?: string; heading?: string } {
  const [slug, heading] = stored((storage) => storage.getItem(KEY))?.split('#') ?? [];
  return { slug, heading };
}

export function forgetPlace(): void {
  stored((storage) => storage.removeItem(KEY));
}

/** Looking something up is not reading on, so a page opened at a match keeps the old place. */
export function trackPlace(): void {
  const slug = document.querySelector('main')?.dataset.lesson;
  if (!slug || new URLSearchParams(location.search).has('mark')) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keep = (): void => {
    const heading = lastReached(parts(document, 'main > h2[id]'));
    if (heading) stored((storage) => storage.setItem(KEY, `${slug}#${heading.id}`));
  };
  addEventListener('scroll', () => {
    clearTimeout(timer);
    timer = setTimeout(keep, REST);
  });
}
