/** In a frame, follows a link within the page by hand: the browser would scroll the host too. */
import { scrollToStart } from '../../components/kit/page/scroll.ts';

function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
  const target = link && document.getElementById(decodeURIComponent(link.hash.slice(1)));
  if (!target || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const fold = target.closest('details');
  if (fold) fold.open = true;
  // The keyboard goes on from the target, as it does after any link.
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  scrollToStart(target);
}

if (parent !== window) document.addEventListener('click', follow);
