/** What each tag of a lesson's MDX needs. The build and `unwound check` hold it to the same rules. */
import { HUES } from '../../drawing/hues.ts';
import { LessonError } from '../kit/define/lesson-error.ts';
import { CLAIMS } from '../kit/words/claims.ts';
import { quoted } from '../kit/words/quoted.ts';
import { termNamed, type Term } from './terms.ts';
import { FINDINGS } from './titles.ts';

export interface Known {
  /** Left out if a file that holds several does not load. */
  figures?: string[];
  /** Left out if the glossary itself is broken. */
  terms?: Term[];
}

/** A value that is an expression is given as null, since only a build can work it out. */
export type Attributes = Record<string, string | null | undefined>;
type Rule = (attributes: Attributes, words: string, known: Known) => string | undefined;

function oneOf(
  attribute: string,
  value: Attributes[string],
  known: readonly string[],
): string | undefined {
  if (value === null || known.includes(value ?? '')) return undefined;
  const fault = value === undefined ? `needs ${attribute}="…"` : `has ${attribute}="${value}"`;
  return `${fault}. Use one of ${quoted(known) || 'none'}.`;
}

export const RULES: Record<string, Rule> = {
  Claim: ({ is, href }) =>
    is === 'source' && (href === undefined || href === '')
      ? 'is="source" needs an href. Link to the code.'
      : oneOf('is', is, Object.keys(CLAIMS)),
  Figure: ({ id }, _, { figures }) => figures && oneOf('id', id, figures),
  Finding: ({ is }) => oneOf('is', is, Object.keys(FINDINGS)),
  Fold: ({ title }) => (title === undefined ? 'needs title="…".' : undefined),
  Hue: ({ of }) => oneOf('of', of, HUES),
  Reveal: ({ after = 'suspects' }, _, { figures }) => figures && oneOf('after', after, figures),
  Term: ({ of }, words, { terms }) =>
    of === null || !terms || termNamed(terms, of ?? words)
      ? undefined
      : `"${of ?? words}" is not in the glossary. Add it to terms.ts, or name an entry with of="…".`,
};

export function checkTag(
  { lesson, terms }: App.Locals,
  name: string,
  attributes: Attributes,
  words = '',
): void {
  const fault = RULES[name]?.(attributes, words, { figures: Object.keys(lesson.scenes), terms });
  if (fault) throw new LessonError(`${lesson.path}/index.mdx`, `<${name}> ${fault}`);
}
