/** What a case's `teach.ts` may say. Any part left out is drafted from the lesson. */
import { z } from 'astro/zod';
import { CRASH_FILE, prose, words } from '../components/kit/define/fields.ts';

export const CLASS_MINUTES = 45;

const some = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).min(1, 'give at least one, or leave this part out');

const activity = z.strictObject({
  /** How long it takes. */
  minutes: z.int('use whole minutes').positive('give it at least a minute'),
  /** Its heading. */
  title: prose,
  /** What the trainer does and asks. */
  notes: prose,
  /** Ids of the lesson's figures. */
  figures: z.array(words).default([]),
});

const question = z.strictObject({
  /** The question. */
  ask: prose,
  /** Our own sketch or exercise, shown under the question and labelled as ours. */
  code: z.string().min(1).optional(),
  /** A good answer, for the trainer. */
  answer: prose,
});

const exhibit = z.strictObject({
  /** Its heading. */
  title: prose,
  /** A text file of the lesson, shown as it is. */
  file: words.default(CRASH_FILE),
  /** The first and last line to show, counted from 1. */
  lines: z.tuple([z.int().positive(), z.int().positive()]).optional(),
});

export const notesSchema = z
  .strictObject({
    /** Each completes "Afterwards, a learner can …". */
    objectives: some(prose),
    /** What learners must know already, besides the primers that the lesson links to. */
    assumes: prose,
    /** The parts of a class, which take 45 minutes in all. */
    plan: some(activity),
    /** Questions for the room. */
    discussion: some(question),
    /** Mistakes that learners make. */
    wrongTurns: some(
      z.strictObject({
        /** What a learner may think. */
        turn: prose,
        /** What to say to that. */
        reply: prose,
      }),
    ),
    /** The handout. */
    worksheet: z.strictObject({
      /** The story so far. No spoilers. */
      brief: prose,
      /** The crash text that it prints. */
      exhibits: z.array(exhibit),
      /** What learners answer. The answers go in the key. */
      tasks: some(question),
    }),
  })
  .partial();

export type Notes = Required<z.output<typeof notesSchema>>;
export type Activity = z.output<typeof activity>;
export type OpenQuestion = z.output<typeof question>;
export type Exhibit = z.output<typeof exhibit>;

/** Gives an author's editor the types. The notes are checked when the case is built. */
export function teaching(notes: z.input<typeof notesSchema>): z.input<typeof notesSchema> {
  return notes;
}
