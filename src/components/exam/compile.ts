import { posix } from 'node:path';
import { parseFrontmatter } from 'astro/markdown';
import { z } from 'astro/zod';
import { checkAll, checkEach, Faults, faultsIn } from '../../model/faults.ts';
import { linesOf } from '../dump/lines.ts';
import { gdb } from '../gdb/index.ts';
import { labFrom } from '../gdb/lab-files.ts';
import { Session } from '../gdb/session/session.ts';
import { plainId, prose, words } from '../kit/define/fields.ts';
import type { Materials } from '../kit/define/materials.ts';
import { checkLengths, options, scattered } from '../kit/question/options.ts';
import { evidence, worked } from './proof.ts';
import type { ExamCrash, ExamScene, Skill } from './scene.ts';
import { rowNamed, sourceOf } from './source.ts';

const lineName = z.union([
  words,
  z.strictObject({
    /** Text that is on one line only, above the line that is meant. */
    after: words,
    /** Text of the first such line below that one. */
    text: words,
  }),
]);

const crash = z.strictObject({
  /** A folder of `content/labs/`. Stored answers are keyed by it. */
  lab: plainId,
  /** What the driver is for. It must give nothing away. */
  about: prose,
  /** Each line of `driver.c` that earns the mark. The first is shown as the fault. */
  lines: z.array(lineName).min(1),
  /** The options for the cause, as in a quiz. */
  causes: options,
  /** The options for the fix. */
  fixes: options,
  /** What went wrong. It shows with the marks. */
  why: prose,
  /** What the debugger shows of it. The build runs these in order, in one session. */
  proof: z.array(evidence).min(1),
  /** The case that teaches this sort of report, and the one with the same mistake. */
  revisit: z.strictObject({
    /** The folder of the case to read after a missed line. Its `skill` is quoted. */
    report: plainId,
    /** The folder of the case to read after any miss. */
    mistake: plainId,
    /** Replaces the `skill` of that second case. */
    skill: prose.optional(),
  }),
});

export type ExamQuestion = z.input<typeof crash>;

export const schema = z.strictObject({
  /** The figure's heading. */
  title: words,
  /** One for each lab. */
  crashes: z
    .array(crash)
    .min(1)
    .refine((all) => new Set(all.map(({ lab }) => lab)).size === all.length, 'use each lab once'),
});

function skillOf(slug: string, materials: Materials): Skill {
  const file = posix.relative(materials.path, `content/cases/${slug}/index.mdx`);
  const { frontmatter } = parseFrontmatter(materials.text(file));
  return { slug, ...z.object({ title: words, skill: words }).parse(frontmatter) };
}

function compileCrash(described: z.output<typeof crash>, materials: Materials): ExamCrash {
  const { lab, about, lines, causes, fixes, why, proof, revisit } = described;
  const read = (file: string): string => materials.lab(lab, file);
  const prompt = gdb({ lab }).compile(materials);
  const recorded = labFrom(read);
  const session = new Session(recorded);
  const driver = sourceOf(read('driver.c'));
  const patch = linesOf(read('fix.patch').replace(/(?<=^@@ .* @@).*/gm, ''));
  const [faulty, proven, report, mistake] = checkAll(
    () => checkEach(lines, (name) => rowNamed(driver, name)),
    // Each piece of proof starts where the one before it left the session.
    () => proof.map((each) => worked(each, session)),
    () => skillOf(revisit.report, materials),
    () => skillOf(revisit.mistake, materials),
  );
  const [cause, fix] = scattered([
    { id: `${lab}.cause`, options: causes },
    { id: `${lab}.fix`, options: fixes },
  ]);
  return {
    lab,
    about,
    report: linesOf(recorded.report),
    // An exam never shows a debugger's still transcript, so the page need not carry it.
    prompt: { ...prompt, backtrace: { command: '' } },
    driver,
    trigger: linesOf(read('trigger.c')),
    faulty,
    causes: cause?.options ?? [],
    fixes: fix?.options ?? [],
    why,
    proof: proven,
    patch: patch.slice(patch.findIndex((line) => line.startsWith('@@'))),
    revisit: {
      report,
      mistake: { ...mistake, skill: revisit.skill ?? mistake.skill },
    },
  };
}

export function compile(
  { title, crashes }: z.output<typeof schema>,
  materials: Materials,
): ExamScene {
  const named = (each: z.output<typeof crash>): ExamCrash => {
    try {
      return compileCrash(each, materials);
    } catch (error) {
      throw new Faults(faultsIn(error).map((fault) => `${each.lab}: ${fault}`));
    }
  };
  const [, , compiled] = checkAll(
    () =>
      checkLengths(crashes.map(({ lab, causes }) => ({ id: `${lab}.causes`, options: causes }))),
    () => checkLengths(crashes.map(({ lab, fixes }) => ({ id: `${lab}.fixes`, options: fixes }))),
    () => checkEach(crashes, named),
  );
  return { kind: 'exam', slug: materials.slug, title, crashes: compiled };
}
