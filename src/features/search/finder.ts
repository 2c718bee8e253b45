/** Finds the passages that answer a query, the best first. */
import MiniSearch, { type SearchOptions, type SearchResult } from 'minisearch';
import { stemmer } from 'stemmer';
import { WORD } from '../../components/kit/words/word.ts';
import { excerptOf, type Excerpt } from './excerpt.ts';
import type { Passage, SearchIndex, KnownStop } from './passage.ts';
import { mentionOf, stopCodeIn } from './stop-codes.ts';

export interface Hit {
  passage: Passage;
  /** Made on demand, since a page shows only a few of the hits. */
  excerpt: () => Excerpt;
}

export interface Found {
  hits: Hit[];
  /** The stop code that was asked about, if the crash reader knows it. */
  stopCode?: KnownStop;
}

/** A stack's row, in WinDbg or Linux. Its addresses differ from one crash to the next. */
const CALL_SITE = /(?:\w+!)?([a-z_]\w*)(?:\.[\w.]+)?\+0x[\da-f]+|\w+!([a-z_]\w*)/i;

/** How much more a passage counts if the query is its name, or stands in it as typed. */
const BOOST = { definition: 10_000, page: 1000, frame: 100, verbatim: 4 };

const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

/** Prose gives an address its `0x` and a dump does not. People leave off leading underscores. */
function termOf(word: string): string {
  const bare = word.toLowerCase().replace(/^(_+|0x(?=[\da-f]{8}))(?=.)/, '');
  // Names keep their endings, and Windows is not the plural of a race's window.
  return /[\d_]|^windows$/.test(bare) ? bare : stemmer(bare);
}

/** A name is also found by its parts, as `cl_qmap_insert` is by "qmap". */
function termsOf(word: string): string[] {
  return [...new Set([word, ...word.split('_').filter(Boolean)].map(termOf))];
}

const keyOf = (words: string): string => wordsIn(words).map(termOf).join(' ');

export function createFinder({ passages, stopCodes }: SearchIndex): (query: string) => Found {
  const index = new MiniSearch({ fields: ['text'], tokenize: wordsIn, processTerm: termsOf });
  index.addAll(passages.map(({ text }, id) => ({ id, text })));

  function byStopCode(code: number): Hit[] {
    const rank = ({ path }: Passage): number =>
      ['/cases/', '/primers/', '/'].findIndex((start) => path.startsWith(start));
    return passages
      .toSorted((a, b) => rank(a) - rank(b))
      .flatMap((passage) => {
        const mention = mentionOf(code, passage.text, stopCodes);
        return mention
          ? { passage, excerpt: () => excerptOf(passage.text, (word) => word === mention) }
          : [];
      });
  }

  function byWords(query: string): Hit[] {
    const [site, withOffset, alone] = CALL_SITE.exec(query) ?? [];
    const words = withOffset ?? alone ?? query;
    const [key, verbatim] = [keyOf(words), (site ?? query).toLowerCase()];
    const weigh = ({ named, text }: Passage): number =>
      (named && keyOf(named.name) === key ? BOOST[named.as] : 1) *
      (text.toLowerCase().includes(verbatim) ? BOOST.verbatim : 1);
    const search = (prefix: SearchOptions['prefix']): SearchResult[] =>
      index.search(words, {
        combineWith: 'AND',
        processTerm: termOf,
        prefix,
        boostDocument: (id: number) => (passages[id] ? weigh(passages[id]) : 0),
      });
    const whole = search(false);
    // With no match, the last word may be half typed.
    const isUnfinished = (term: string, at: number, all: string[]): boolean =>
      at === all.length - 1 && /^[a-z]\w\w/.test(term);
    const results = whole.length > 0 || site ? whole : search(isUnfinished);
    return results.flatMap(({ id, terms }) => {
      const passage = passages[id as number];
      const matches = (word: string): boolean => termsOf(word).some((term) => terms.includes(term));
      return passage ? { passage, excerpt: () => excerptOf(passage.text, matches) } : [];
    });
  }

  return (query) => {
    const code = stopCodeIn(query, stopCodes);
    if (code === undefined) return { hits: byWords(query) };
    return { hits: byStopCode(code), stopCode: stopCodes.find((each) => each.code === code) };
  };
}
