import { z } from 'astro/zod';
import { words } from '../components/kit/define/fields.ts';
import { FINDING_KINDS } from '../crash/index.ts';

const link = z.url({ protocol: /^https?$/ });

const pageSchema = z.strictObject({ title: words, description: words });

const lessonSchema = z.strictObject({
  title: words,
  /** The open question under the title. No spoilers. */
  question: words,
  minutes: z.int().positive(),
  /** Its place on a path. A primer that a case lists comes before that case, whatever this says. */
  order: z.number(),
  /** The kinds of finding for which the crash reader suggests this lesson. */
  teaches: z.array(z.enum(FINDING_KINDS)).default([]),
});

const primerSchema = lessonSchema.extend({
  /** A word or two that stand for its title under a case's own. */
  topic: words.optional(),
});

/** A row of the field guide: what you see in a dump, what to suspect, and what to type. */
const clue = z.strictObject({
  see: words,
  suspect: words,
  type: words,
  /** A few words of the lesson's prose, at which the row's link opens it. */
  passage: words.optional(),
});

const caseSchema = lessonSchema.extend({
  /** A draft shows under `./run dev`, and no build reads it. */
  draft: z.boolean().default(false),
  /** Completes "You learn to …". */
  skill: words,
  /** Its first word names the path that the case is on. */
  platform: words,
  /** The folders of the primers to read first. Defaults to those that its prose links to. */
  primers: z.array(words).optional(),
  difficulty: z.enum(['Gentle', 'Moderate', 'Hard']),
  /** When the crash happened, as exactly as we know. */
  when: words,
  clues: z.array(clue).default([]),
  /** Who wrote the analysis. Without one, it is credited as model-written. */
  author: words.optional(),
  report: z.strictObject({
    subject: words,
    by: words,
    list: words.optional(),
    date: words,
    url: link.optional(),
  }),
  sources: z.array(z.strictObject({ title: words, url: link, note: words.optional() })).default([]),
});

export const SCHEMAS = { cases: caseSchema, primers: primerSchema, pages: pageSchema };

export type CaseFacts = z.output<typeof caseSchema>;
