import { sum } from 'd3-array';
import { withParsed } from '../components/kit/define/fields.ts';
import { blaming } from '../components/kit/define/lesson-error.ts';
import { quoted } from '../components/kit/words/quoted.ts';
import { checkAll, checkEach, refuse } from '../model/faults.ts';
import { figuresShown, type Case } from './case.ts';
import type { Module } from './files.ts';
import { draftNotes } from './teaching-draft.ts';
import {
  CLASS_MINUTES,
  notesSchema,
  type Activity,
  type Exhibit,
  type Notes,
} from './teaching-schema.ts';

export interface Teaching extends Notes {
  /** The worksheet's exhibits, read from their files. */
  exhibits: { title: string; text: string }[];
}

function checkPlan(plan: Activity[], shown: string[]): void {
  const lengths = plan.map(({ minutes }) => minutes);
  const total = sum(lengths);
  refuse([
    total !== CLASS_MINUTES &&
      `The plan takes ${total} minutes (${lengths.join(' + ')}), but a class has ${CLASS_MINUTES}. ${total > CLASS_MINUTES ? 'Cut' : 'Add'} ${Math.abs(total - CLASS_MINUTES)}.`,
    ...plan.flatMap(({ title, figures }) =>
      figures
        .filter((id) => !shown.includes(id))
        .map(
          (id) =>
            `"${title}" in the plan names the figure "${id}", but the lesson shows ${quoted(shown) || 'none'}.`,
        ),
    ),
  ]);
}

function textOf({ file, lines }: Exhibit, { lesson, read }: Case): string {
  const all = read(file)?.trimEnd().split(/\r?\n/);
  if (!all) throw new Error(`The worksheet needs the file "${file}". Add it to ${lesson.path}.`);
  const [first, last] = lines ?? [1, all.length];
  if (first > last || last > all.length) {
    throw new Error(
      `The worksheet asks for lines ${first} to ${last} of "${file}", which has lines 1 to ${all.length}.`,
    );
  }
  return all.slice(first - 1, last).join('\n');
}

/** `file` is the case's `teach.ts` as a module, if it has one. */
export function compileTeaching(theCase: Case, file?: Module): Teaching {
  return blaming(`${theCase.lesson.path}/teach.ts`, () => {
    if (file && file.default === undefined)
      throw new Error('Export the notes as the default, such as teaching({ … }).');
    return withParsed(notesSchema, file ? file.default : {}, (written) => {
      const notes = { ...draftNotes(theCase), ...written };
      const [, exhibits] = checkAll(
        () => checkPlan(notes.plan, figuresShown(theCase)),
        () =>
          checkEach(notes.worksheet.exhibits, (exhibit) => ({
            title: exhibit.title,
            text: textOf(exhibit, theCase),
          })),
      );
      return { ...notes, exhibits };
    });
  });
}
