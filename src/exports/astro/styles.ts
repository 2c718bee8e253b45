/** What a figure needs in a host's page beside the site's styles. As text, so that Astro leaves it be. */

/** Undoes the host's rules. Not in pictures, where `all` would undo the attributes that draw them. */
export const RESET = `
unwound-figure { all: initial; display: block; }
:where(unwound-figure :not(svg, svg *)) { &, &::before, &::after, &::marker { all: revert; } }
:where(svg) { margin: 0; }`;

export const FRAME = `
& { margin-block: 24px; }
unwound-figure { background: none; }
.figure { border: 1px solid var(--rule); }
.figure > .credit { padding-bottom: 4px; }
[data-action='share'] { display: none; }`;

/** A host's header may lie over all that is in its column. `enter.ts` has made it inert. */
export const FULL_SCREEN = `
:root[data-fitted] { overflow: hidden; }
:root[data-fitted] [inert]:not(.unwound *) { opacity: 0; }`;
