import type { Locator } from '@playwright/test';

const MOST_STOPS = 80;

/** Tabs from just before a figure to just after it, and says what went wrong on the way. */
export async function tabbingFaults(figure: Locator): Promise<string[]> {
  const unreached = await figure.evaluateHandle((root) => {
    const start = Object.assign(document.createElement('span'), { tabIndex: -1 });
    root.prepend(start);
    start.focus();
    const controls = root.querySelectorAll('a[href], button, summary, [tabindex="0"], input');
    return new Set(
      [...controls].filter(
        (control) =>
          control.checkVisibility({ visibilityProperty: true }) && !control.matches(':disabled'),
      ),
    );
  });
  if (await unreached.evaluate(({ size }) => size === 0)) return ['there is no control to reach'];
  const faults: string[] = [];
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    await figure.page().keyboard.press('Tab');
    const found = await figure.evaluate(inspectFocus, unreached);
    if (found) faults.push(...found);
    else {
      const missed = await unreached.evaluate((all) => [...all].map((each) => each.outerHTML));
      return [...faults, ...missed.map((html) => `Tab never reaches ${html.slice(0, 120)}`)];
    }
  }
  return [...faults, `the focus is still inside after ${MOST_STOPS} presses of Tab`];
}

/** Null once the focus has left. */
function inspectFocus(root: Element, unreached: Set<Element>): string[] | null {
  const focused = document.activeElement;
  if (!focused || !root.contains(focused)) return null;
  // Tab stops once in a group of radio buttons, and arrows reach the rest.
  const name = focused.getAttribute('name');
  for (const control of unreached) {
    if (control === focused || (name && control.getAttribute('name') === name))
      unreached.delete(control);
  }
  const ringed = getComputedStyle(focused).opacity === '0' ? focused.parentElement : focused;
  const ring = getComputedStyle(ringed ?? focused);
  const { left, right, top, bottom } = focused.getBoundingClientRect();
  const onTop = document.elementFromPoint(
    (Math.max(left, 0) + Math.min(right, innerWidth)) / 2,
    (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2,
  );
  const html = focused.outerHTML.slice(0, 120);
  return [
    ...(ring.outlineStyle === 'solid' ? [] : [`no focus ring on ${html}`]),
    ...((ringed ?? focused).contains(onTop)
      ? []
      : [`covered or off the screen when focused: ${html}`]),
  ];
}
