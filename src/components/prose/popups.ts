/** Opens each native popover beside its button, on hover as well as on click, tap or Enter. */
import { showBeside } from '../kit/page/popup.ts';

/** Long enough for the pointer to cross from the button into the popup. */
const LINGER = 250;

/** `selector` tells our popovers from any others in the page. */
export function watchPopups(selector = '.popup'): void {
  let hovered: HTMLElement | null = null;
  let closing: ReturnType<typeof setTimeout> | undefined;

  function partsOf(target: EventTarget | null): [HTMLElement, HTMLElement] | null {
    const button = target instanceof Element ? target.closest('button[popovertarget]') : null;
    const popup = (button as HTMLButtonElement | null)?.popoverTargetElement;
    return button instanceof HTMLElement && popup instanceof HTMLElement && popup.matches(selector)
      ? [button, popup]
      : null;
  }

  document.addEventListener('click', (event) => {
    const [button, popup] = partsOf(event.target) ?? [];
    if (!button || !popup) return;
    event.preventDefault();
    // A click on what the pointer has just opened keeps it open.
    if (popup.matches(':popover-open') && hovered !== popup) popup.hidePopover();
    else showBeside(button, popup);
    hovered = null;
  });

  document.addEventListener('pointerover', (event) => {
    if (event.pointerType !== 'mouse') return;
    const [button, popup] = partsOf(event.target) ?? [];
    clearTimeout(closing);
    if (button && popup && !popup.matches(':popover-open')) {
      showBeside(button, popup);
      hovered = popup;
    } else if (hovered && popup !== hovered && !hovered.contains(event.target as Node)) {
      closing = setTimeout(() => hovered?.togglePopover(false), LINGER);
    }
  });
}
