/** The glossary is `content/glossary.ts` and every lesson's `terms.ts`. */
import { z } from 'astro/zod';
import { parsed, plainId } from '../components/kit/define/fields.ts';
import { blaming } from '../components/kit/define/lesson-error.ts';
import { definition, type Definition, type Term } from '../components/prose/terms.ts';
import { refuse } from '../model/faults.ts';
import { GLOSSARY_FILE, SHIPPED_TERMS, type Files } from './files.ts';
import { loadModule } from './load.ts';

/** Gives an author's editor the types. Keys are stable ids, and anchors on the glossary's page. */
export function terms(entries: Record<string, Definition>): Record<string, Definition> {
  return entries;
}

function termsIn(entries: unknown): Term[] {
  if (entries === undefined)
    throw new Error('Export the terms as the default, such as terms({ … }).');
  const definitions = parsed(z.record(plainId, definition), entries);
  return Object.entries(definitions).map(([id, entry]) => ({ id, ...entry }));
}

function namesOf({ id, term }: Term): string[] {
  return [id, term.toLowerCase()];
}

async function definedIn(files: Files, sources: string[]): Promise<Term[]> {
  const all: Term[] = [];
  const owners = new Map<string, string>();
  for (const file of sources) {
    const module = await loadModule(files, file);
    if (!module) continue;
    blaming(file, () => {
      const clashes = termsIn(module.default).flatMap((entry) => {
        const taken = namesOf(entry).find((name) => owners.has(name));
        if (taken)
          return `"${taken}" is already defined in ${owners.get(taken)}. Remove it here, since every lesson can use that entry, or give yours another id and term.`;
        for (const name of namesOf(entry)) owners.set(name, file);
        all.push(entry);
        return [];
      });
      refuse(clashes);
    });
  }
  return all;
}

/** The glossary, with the terms of these folders. A team's term takes the place of Unwound's. */
export async function loadTerms(files: Files, folders: string[]): Promise<Term[]> {
  const own = await definedIn(files, [GLOSSARY_FILE, ...folders.map((each) => `${each}/terms.ts`)]);
  const shipped = Object.keys(files.modules).filter((file) => file.startsWith(SHIPPED_TERMS));
  const all = [...own];
  for (const entry of await definedIn(files, shipped)) {
    const winner = own.find((each) => namesOf(each).some((name) => namesOf(entry).includes(name)));
    if (winner) winner.aliases = [...(winner.aliases ?? []), ...namesOf(entry)];
    else all.push(entry);
  }
  return all.sort((a, b) => a.term.localeCompare(b.term, 'en'));
}
