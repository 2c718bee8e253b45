import { PALETTE, type Theme } from './palette.ts';

function declarations(theme: Theme): string {
  const colours = Object.entries(PALETTE[theme]).map(([name, value]) => `--${name}:${value};`);
  return `color-scheme:${theme};${colours.join('')}`;
}

/** The theme follows the system unless `data-theme` is set. Printed pages are always light. */
export const THEME_CSS = [
  `:root{${declarations('light')}}`,
  `@media screen{:root[data-theme=dark]{${declarations('dark')}}}`,
  `@media screen and (prefers-color-scheme:dark){:root:not([data-theme=light]){${declarations('dark')}}}`,
].join('');
