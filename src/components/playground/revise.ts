import type { Html } from '../../drawing/html.ts';

function match(old: Element, fresh: Element): void {
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  if (olds.length !== freshes.length) return old.replaceChildren(...freshes);
  freshes.forEach((node, index) => {
    const kept = olds[index];
    if (!kept || kept.isEqualNode(node)) return;
    if (kept instanceof Element && kept.nodeName === node.nodeName) match(kept, node as Element);
    else kept.replaceWith(node);
  });
}

/** Like `fill`, but touches only what differs. The rest keeps its layout, and the focus. */
export function revise(element: Element, content: Html): void {
  const fresh = element.cloneNode() as Element;
  fresh.innerHTML = content.markup;
  match(element, fresh);
}
