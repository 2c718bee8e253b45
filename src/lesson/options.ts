/** What `astro.config` tells the integration. */
import { z } from 'astro/zod';
import { words } from '../components/kit/define/fields.ts';

/** What a message about them starts with. */
export const OPTIONS = 'The options of unwound()';

const choice = z
  .union([z.enum(['all', 'none']), z.array(words)], 'give "all", "none" or a list of slugs')
  .default('none');

export const optionsSchema = z.strictObject({
  /** The site's name, in its header, its embeds and its slides. */
  title: words,
  /** Who keeps the site. The footer says so. */
  owner: words.optional(),
  /** The terms of your own text, such as "Internal use only". Without it, none is stated. */
  licence: words.optional(),
  /** A sentence or two of your own for the footer. */
  footer: words.optional(),
  /** Which of Unwound's cases to include. A folder of your own with the same slug wins. */
  cases: choice,
  /** Which of Unwound's primers to include. */
  primers: choice,
});

export type Options = z.output<typeof optionsSchema>;
