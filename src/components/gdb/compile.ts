import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { z } from 'astro/zod';
import { plainId, prose, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import { LABS_FOLDER } from '../kit/labs/recording.ts';
import { labFrom } from './lab-files.ts';
import type { GdbScene } from './scene.ts';
import { nameOf, startOf, type Lab } from './session/lab.ts';
import { Session } from './session/session.ts';
import { solve } from './solve.ts';

/** Its first group is what it picks. */
const pattern = z.instanceof(RegExp);

export const schema = z.strictObject({
  title: words.default('Ask the debugger'),
  /** A folder of `content/labs`. By default it has the lesson's name. */
  lab: plainId.optional(),
  /** By a stable id, under which the reader's progress is kept. */
  questions: z
    .record(
      plainId,
      z.strictObject({
        ask: prose,
        /** The commands follow the last of these. */
        hints: z.array(prose).min(1),
        /** In a pair, the pattern picks what `{}` stands for from the answer before. */
        commands: z.array(z.union([words, z.tuple([words, pattern])])).min(1),
        /** Picks it from what the last command printed. */
        answer: pattern,
        why: prose,
      }),
    )
    .default({}),
});

function labOf(name: string, materials: Materials): Lab {
  const folder = `${LABS_FOLDER}/${name}`;
  return labFrom((file) => {
    try {
      return materials.text(posix.relative(materials.path, `${folder}/${file}`));
    } catch {
      throw new Error(
        `There is no ${folder}/${file}. Name another "lab", or record this one with ./run lab --record.`,
      );
    }
  });
}

export function compile(description: z.output<typeof schema>, materials: Materials): GdbScene {
  const { title, lab: name = materials.slug, questions } = description;
  const lab = labOf(name, materials);
  const start = startOf(lab);
  const subject =
    name === materials.slug
      ? 'our own small driver with the same mistake, not the original crash'
      : 'our own small driver';
  return {
    kind: 'gdb',
    title,
    lab: name,
    version: createHash('sha256').update(JSON.stringify(lab)).digest('hex').slice(0, 8),
    notice: `This is a recording of gdb on a real kernel. It shows ${subject}.`,
    start: { name: nameOf(start), says: start.frame.says.trimEnd() },
    backtrace: { command: 'backtrace', ...new Session(lab).run('backtrace') },
    questions: Object.entries(questions).map(([id, { commands, answer, ...text }]) => ({
      id,
      ...text,
      ...solve(lab, id, commands, answer),
    })),
  };
}
