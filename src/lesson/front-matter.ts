import { z } from 'astro/zod';
import { prose, words } from '../components/kit/define/fields.ts';
import { FINDING_KINDS } from '../crash/index.ts';

const link = z.url({ protocol: /^https?$/ });

const pageSchema = z.strictObject({
  /** The page's heading. */
  title: words,
  /** One sentence under the heading, and in link previews. */
  description: words,
});

const lessonSchema = z.strictObject({
  /** The lesson's heading. */
  title: words,
  /** The open question under the title. No spoilers. */
  question: words,
  /** How long it takes to read and play. */
  minutes: z.int().positive(),
  /** Its place on a path. A primer that a case lists comes before that case, whatever this says. */
  order: z.number('give a number, such as 100. A path lists lower numbers first'),
  /** The kinds of finding for which the crash reader suggests this lesson. */
  teaches: z.array(z.enum(FINDING_KINDS)).default([]),
});

const primerSchema = lessonSchema.extend({
  /** A word or two that stand for its title under a case's own. */
  topic: words.optional(),
});

const clue = z.strictObject({
  /** What a dump like this one shows. */
  see: words,
  /** What to suspect. */
  suspect: words,
  /** The command to type next. */
  type: words,
  /** A few words of the lesson's prose, at which the row's link opens it. */
  passage: words.optional(),
});

const crashFields = {
  /** A draft shows on the dev server, and no build reads it. */
  draft: z.boolean().default(false),
  /** Such as "Linux x64". A case is on the path that its first word names. */
  platform: words,
  /** When the crash happened, as exactly as is known. */
  when: z.union([words, z.number()]).transform(String),
};

const caseSchema = lessonSchema.extend({
  ...crashFields,
  /** True makes it a note, which has other fields. */
  note: z.literal(false, 'give true or false').optional(),
  /** Completes "You learn to …". */
  skill: words,
  /** The folders of the primers to read first. Defaults to those that its prose links to. */
  primers: z.array(words).optional(),
  /** Shown in the lists. */
  difficulty: z.enum(['Gentle', 'Moderate', 'Hard']),
  /** Its rows in the field guide. */
  clues: z.array(clue).default([]),
  /** Who wrote the analysis. Without one, only Unwound's own cases say that a model did. */
  author: words.optional(),
  /** Where the crash text came from. */
  report: z.strictObject({
    /** The subject of the mail or ticket. */
    subject: words,
    /** Who reported it. */
    by: words,
    /** The mailing list, if there was one. */
    list: words.optional(),
    /** When it was reported. */
    date: words,
    /** Where it can be read. */
    url: link.optional(),
  }),
  /** What else the analysis rests on. */
  sources: z
    .array(
      z.strictObject({
        /** The link's words. */
        title: words,
        /** Its address. */
        url: link,
        /** A sentence on what it shows. */
        note: words.optional(),
      }),
    )
    .default([]),
});

const noteSchema = z.strictObject({
  /** The note's heading. */
  title: words,
  /** Makes the folder a note. Without this line it is a case. */
  note: z.literal(true),
  /** What went wrong, in one sentence. It stands under the title and in the lists. */
  summary: prose,
  /** Who tells it. Completes "Told by …". */
  author: words,
  ...crashFields,
});

export const SCHEMAS = {
  cases: caseSchema,
  notes: noteSchema,
  primers: primerSchema,
  pages: pageSchema,
};

export type CaseFacts = z.output<typeof caseSchema> & {
  /** True for a case of Unwound's own that names no author. */
  modelWritten: boolean;
};
