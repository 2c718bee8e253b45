/** The URL's query, if the URL's hash names this element's figure or the page is its embed. */
export function linkedQuery(element: Element): string {
  const named = location.hash === `#${element.closest('[data-figure]')?.id}`;
  return named || element.closest('[data-embedded]') ? location.search : '';
}
