/** What a lesson's MDX can use without importing it. */
import Claim from './Claim.astro';
import Code from './Code.astro';
import Figure from './Figure.astro';
import Finding from './Finding.astro';
import Fold from './Fold.astro';
import Hue from './Hue.astro';
import InlineCode from './InlineCode.astro';
import Link from './Link.astro';
import Reveal from './Reveal.astro';
import Term from './Term.astro';

export const components = {
  Claim,
  Figure,
  Finding,
  Fold,
  Hue,
  Reveal,
  Term,
  a: Link,
  code: InlineCode,
  pre: Code,
};
