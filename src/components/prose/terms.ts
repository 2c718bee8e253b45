import { z } from 'astro/zod';
import { prose, words } from '../kit/define/fields.ts';

export const definition = z.strictObject({
  /** The word or phrase, as the glossary heads it. */
  term: words,
  /** One or two plain sentences. It may use the marks that captions use. */
  definition: prose,
  /** The path of the primer or case that teaches it. */
  lesson: words.optional(),
});

export type Definition = z.output<typeof definition>;
export interface Term extends Definition {
  id: string;
  /** The id and words of Unwound's term that it replaces, by which lessons may still ask for it. */
  aliases?: string[];
}

/** By id or by term, in any case, singular or plural. */
export function termNamed(all: readonly Term[], name: string): Term | undefined {
  const wanted = name.trim().toLowerCase();
  const named = (spelling: string): Term | undefined =>
    all.find(({ id, term }) => id === spelling || term.toLowerCase() === spelling) ??
    all.find(({ aliases }) => aliases?.includes(spelling));
  return named(wanted) ?? named(wanted.replace(/s$/, '')) ?? named(wanted.replace(/es$/, ''));
}
