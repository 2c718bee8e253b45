/**
 * Scrolling that stays in this page. `scrollIntoView` and a plain `focus` also move every page
 * around our frame, which slides a lesson under the bar of its LMS.
 */

/** The margin, in pixels, between the screen's edge and a control that is scrolled into view. */
export const CLEARANCE = 48;

/** The nearest box that scrolls, or null in a fixed figure that does not. */
function scrollerOf(element: HTMLElement): HTMLElement | null {
  const box = element.parentElement;
  if (!box || box === document.documentElement) return box;
  const { overflowY, position } = getComputedStyle(box);
  if (overflowY === 'auto' && box.scrollHeight > box.clientHeight) return box;
  return position === 'fixed' ? null : scrollerOf(box);
}

/** Scrolls by what `distance` returns, given the element's gaps to the visible top and bottom. */
function scroll(element: HTMLElement, distance: (above: number, below: number) => number): void {
  const box = scrollerOf(element);
  if (!box) return;
  const view =
    box === document.documentElement
      ? new DOMRect(0, 0, 0, box.clientHeight)
      : box.getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  // A full-screen figure is scaled up, but its `scrollTop` counts unscaled pixels.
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

/** The last of these elements to have passed the middle of the screen. */
export function lastReached(landmarks: HTMLElement[]): HTMLElement | undefined {
  return landmarks.findLast((each) => each.getBoundingClientRect().top < innerHeight / 2);
}
