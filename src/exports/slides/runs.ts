/** Text as a slide holds it: paragraphs, each a list of stretches in one style. */
import { load } from 'cheerio';
import type { Claim } from '../../components/kit/words/claims.ts';
import { inline } from '../../components/kit/words/inline.ts';
import { PALETTE, type Colour } from '../../drawing/palette.ts';

export interface Style {
  mono?: boolean;
  bold?: boolean;
  italic?: boolean;
  /** An aside, set smaller than the text around it. */
  small?: boolean;
  colour?: Colour;
  highlight?: Colour;
  link?: string;
}

export interface TextRun extends Style {
  text: string;
}

export type Paragraph = TextRun[];

export function styled(runs: Paragraph, style: Style): Paragraph {
  return runs.map((run) => ({ ...style, ...run }));
}

export function hueStyle(name = ''): Style {
  return { bold: true, ...(Object.hasOwn(PALETTE.light, name) && { colour: name as Colour }) };
}

export function claimRun(claim: string): TextRun {
  return { text: ` [${claim}]`, small: true, colour: 'muted' };
}

/** A caption, read from the markup that the page shows, so that the two cannot differ. */
export function runsOf(source: string, claim?: Claim): Paragraph {
  const $ = load(inline(source).markup, null, false);
  const walk = (nodes: ReturnType<ReturnType<typeof $>['contents']>): Paragraph =>
    nodes.toArray().flatMap((node) => {
      const each = $(node);
      if (each.is('code')) return [{ text: each.text(), mono: true }];
      if (!each.is('b, strong')) return [{ text: each.text() }];
      return styled(walk(each.contents()), hueStyle(each.attr('class')?.replace('hue-', '')));
    });
  return [...walk($.root().contents()), ...(claim ? [claimRun(claim)] : [])];
}

export function wordsOf(runs: Paragraph): string {
  return runs.map(({ text }) => text).join('');
}

/** XML has no way to write most control characters, not even as entities. */
export function xmlSafe(text: string): string {
  return text.toWellFormed().replace(/(?![\t\n])[\p{Cc}\ufffe\uffff]/gu, '');
}
