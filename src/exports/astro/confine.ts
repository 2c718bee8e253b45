/** Rewrites the site's styles for a figure in another site's page, where neither may affect the other. */

/** These cannot be nested. They have one level of braces inside, at most. */
const UNNESTED = /@(?:font-face|keyframes|page)\b[^{]*\{(?:[^{}]|\{[^{}]*\})*\}/g;
/** It counts as an id, so that each of our rules outweighs the host's rules for its prose. */
const OUTER = ':is(.unwound,#unwound#unwound)';

export function confine(css: string): string {
  const unnested = (css.match(UNNESTED) ?? []).filter((rule) => !rule.startsWith('@page'));
  const rules = css
    .replace(UNNESTED, '')
    // `unwound-figure` stands in for the page. Each new selector weighs as much as the old.
    .replaceAll(':root', '[data-root]')
    .replace(/(?<=^|[\s{},])body(?=\s*[{,])/g, 'unwound-figure')
    // A figure with no theme of its own takes the host's.
    .replace(/\[data-theme=\w+\]/g, (theme) => `:is(${theme},:where(${theme} :not([data-theme])))`)
    // Pictures are laid out in pixels, and a host may have any root font size.
    .replace(/(\d*\.?\d+)rem\b/g, (_, size: string) => `${Number(size) * 16}px`);
  return `${unnested.join('')}${OUTER}{${rules}}`;
}
