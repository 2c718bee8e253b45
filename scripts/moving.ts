/** Runs in the page. A figure's stage has `data-moving` until its motion ends. */
export function isMoving(root: Element): boolean {
  return root.querySelector('[data-moving]') !== null;
}
