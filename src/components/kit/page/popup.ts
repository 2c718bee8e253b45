const MARGIN = 8;

/** Opens a popover under its button, or above it if there is no room. */
export function showBeside(button: HTMLElement, popup: HTMLElement): void {
  popup.togglePopover(true);
  const anchor = button.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = popup;
  const left = Math.min(anchor.left, document.documentElement.clientWidth - offsetWidth - MARGIN);
  const above = anchor.top - offsetHeight - 4;
  const fitsBelow = anchor.bottom + offsetHeight + MARGIN < innerHeight || above < 0;
  Object.assign(popup.style, {
    position: 'absolute',
    margin: '0',
    inset: `${scrollY + (fitsBelow ? anchor.bottom + 4 : above)}px auto auto ${scrollX + Math.max(MARGIN, left)}px`,
  });
}
