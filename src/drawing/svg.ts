import { resolve, type Paints } from './attributes.ts';
import { Html, markup } from './html.ts';
import type { Mark } from './marks.ts';

function element(mark: Mark, paints: Paints): Html {
  const attributes = Object.entries(resolve(mark.attrs, paints)).map(
    ([name, value]) => markup` ${name}="${value}"`,
  );
  const content = mark.text ?? (mark.children && elements(mark.children, paints));
  return markup`<${mark.tag} data-key="${mark.key}"${attributes}>${content}</${mark.tag}>`;
}

/** Refuses a repeated key: this file would draw both marks, but `patch.ts` would draw only one. */
function elements(marks: readonly Mark[], paints: Paints): Html[] {
  const keys = new Set<string>();
  return marks.map((mark) => {
    if (keys.has(mark.key)) throw new Error(`Two marks of a picture have the key "${mark.key}".`);
    keys.add(mark.key);
    return element(mark, paints);
  });
}

/** The inside of an `svg` element: the hatch pattern, then one group that holds the marks. */
export function svgContent(marks: readonly Mark[], paints: Paints): Html {
  const stripe = markup`<path d="M3,0V7" stroke="${paints.colour('faint')}" stroke-width="1.3"></path>`;
  const hatch = markup`<pattern id="${paints.hatchId}" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">${stripe}</pattern>`;
  return markup`<defs>${hatch}</defs><g>${elements(marks, paints)}</g>`;
}
