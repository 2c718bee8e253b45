import { createHash } from 'node:crypto';
import { z } from 'astro/zod';
import { checkEach } from '../../model/faults.ts';
import { plainId, prose, storedId, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import { labFrom } from './lab-files.ts';
import type { GdbScene } from './scene.ts';
import { nameOf, startOf } from './session/lab.ts';
import { Session } from './session/session.ts';
import { solve } from './solve.ts';

/** Its first group is what it picks. */
const pattern = z.instanceof(RegExp);

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words.default('Ask the debugger'),
  /** A folder of `content/labs`. By default it has the lesson's name. */
  lab: plainId.optional(),
  /** By a stable id, under which the reader's progress is kept. */
  questions: z
    .record(
      storedId,
      z.strictObject({
        /** The question. */
        ask: prose,
        /** Given one at a time. The commands follow the last of these. */
        hints: z.array(prose).min(1),
        /** What answers it. In a pair, the pattern picks what `{}` stands for from the answer before. */
        commands: z.array(z.union([words, z.tuple([words, pattern])])).min(1),
        /** Its first group picks the answer from what the last command printed. */
        answer: pattern,
        /** What the answer means. It shows once the reader has found it. */
        why: prose,
      }),
    )
    .default({}),
});

export function compile(description: z.output<typeof schema>, materials: Materials): GdbScene {
  const { title, lab: name = materials.slug, questions } = description;
  const lab = labFrom((file) => materials.lab(name, file));
  const start = startOf(lab);
  const subject =
    name === materials.slug
      ? 'our own small driver with the same mistake, not the original crash'
      : 'our own small driver';
  const asleep = start.thread.select.startsWith('lab-task')
    ? ' It opens on a sleeping task, which is on no processor.'
    : '';
  return {
    kind: 'gdb',
    title,
    lab: name,
    version: createHash('sha256').update(JSON.stringify(lab)).digest('hex').slice(0, 8),
    notice: `This is a recording of gdb on a real kernel. It shows ${subject}.${asleep}`,
    start: { name: nameOf(start), says: start.frame.says.trimEnd() },
    backtrace: { command: 'backtrace', ...new Session(lab).run('backtrace') },
    questions: checkEach(Object.entries(questions), ([id, { commands, answer, ...text }]) => ({
      id,
      ...text,
      ...solve(new Session(lab), id, commands, answer),
    })),
  };
}
