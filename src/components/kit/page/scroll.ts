/**
 * Scrolling that stays in this page. `scrollIntoView` and a plain `focus` also move every page
 * around our frame, which slides a lesson under the bar of its LMS.
 */

/** The room left round a control that is brought into view. */
const CLEARANCE = 48;

/** The nearest box that scrolls, or null in a fixed figure that does not. */
function scrollerOf(element: HTMLElement): HTMLElement | null {
  const box = element.parentElement;
  if (!box || box === document.documentElement) return box;
  const { overflowY, position } = getComputedStyle(box);
  if (overflowY === 'auto' && box.scrollHeight > box.clientHeight) return box;
  return position === 'fixed' ? null : scrollerOf(box);
}

/** `distance` is given how far the element is from the top and bottom edges of what shows. */
function scroll(element: HTMLElement, distance: (above: number, below: number) => number): void {
  const box = scrollerOf(element);
  if (!box) return;
  const view =
    box === document.documentElement
      ? new DOMRect(0, 0, 0, box.clientHeight)
      : box.getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  // A figure that fills the screen is enlarged, but scrolls in its own units.
  const scale = view.height / box.clientHeight;
  const padding = parseFloat(getComputedStyle(box).scrollPaddingTop) || 0;
  box.scrollTop += distance((top - view.top) / scale - padding, (view.bottom - bottom) / scale);
}

export function scrollToStart(element: HTMLElement): void {
  const margin = parseFloat(getComputedStyle(element).scrollMarginTop);
  scroll(element, (above) => above - margin);
}

export function focusInView(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  scroll(element, (above, below) => {
    if (above < 0) return above - CLEARANCE;
    return below < 0 ? CLEARANCE - below : 0;
  });
}
