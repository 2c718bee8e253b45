/** The page's query if it is meant for this element's figure: by the anchor, or as an embed's. */
export function linkedQuery(element: Element): string {
  const named = location.hash === `#${element.closest('[data-figure]')?.id}`;
  return named || element.closest('[data-embedded]') ? location.search : '';
}
