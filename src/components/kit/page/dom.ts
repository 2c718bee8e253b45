import type { Html } from '../../../drawing/html.ts';

/** Finds a part that the build always writes, so a miss is a bug worth naming. */
export function part<E extends Element = HTMLElement>(root: ParentNode, selector: string): E {
  const found = root.querySelector<E>(selector);
  if (!found) throw new Error(`The figure has no "${selector}".`);
  return found;
}

export function parts<E extends Element = HTMLElement>(root: ParentNode, selector: string): E[] {
  return [...root.querySelectorAll<E>(selector)];
}

/** What `jsonScript` wrote among an element's children. */
export function dataOf<Data>(root: Element): Data {
  return JSON.parse(part(root, ':scope > script').textContent);
}

/** Until the page is first scrolled, only what is on the screen counts, so a first load stays light. */
export function whenNear(element: Element, act: () => void, margin = 400): void {
  const done = new AbortController();
  const watch = (reach: number): void => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (done.signal.aborted || !entries.some((entry) => entry.isIntersecting)) return;
        done.abort();
        act();
      },
      { rootMargin: `${reach}px` },
    );
    observer.observe(element);
    done.signal.addEventListener('abort', () => observer.disconnect());
  };
  watch(0);
  addEventListener('scroll', () => watch(margin), { once: true, signal: done.signal });
}

/** Lets the browser show its answer to a click before heavier work begins. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Unlike `disabled`, this leaves the keyboard focus where it is. */
export function setDisabled(button: Element, disabled: boolean): void {
  if (button.ariaDisabled !== String(disabled)) button.ariaDisabled = String(disabled);
}

export function fill(element: Element, content: Html | Html[] | null): void {
  element.innerHTML = [content ?? ''].flat().join('');
}
