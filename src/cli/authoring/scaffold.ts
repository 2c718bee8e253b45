/** Fills a folder of `templates/` in from a crash. For a hang's case, `hang/` is laid over `case/`. */
import { format } from 'prettier';
import { CRASH_FILE } from '../../components/kit/define/fields.ts';
import {
  findingsOf,
  LINE_END,
  PLATFORM_NAMES,
  readCrash,
  type Crash,
  type FindingKind,
  type Hang,
} from '../../crash/index.ts';
import { lineList, linesMatching } from '../../lesson/line-numbers.ts';
import { fill, templatesIn } from '../io/templates.ts';
import { firstEvidence } from './first-evidence.ts';
import { firstExcerpts } from './first-excerpts.ts';
import { firstStack, type FirstStack } from './first-stack.ts';
import { firstWaits, partiesOf } from './first-waits.ts';
import { mainHangs, mainTrace, type MainTrace } from './main-trace.ts';

/** By path within the case's folder. */
type Texts = Record<string, string>;

export interface Scaffold {
  files: Texts;
  warnings: string[];
}

/** What is known of the crash. */
interface Start {
  lines: string[];
  crash: Crash;
  hangs: Hang[];
  main?: MainTrace;
  stack: FirstStack;
  caveat?: string;
  /** The blanks that every template has. */
  values: object;
}

const STYLE = { parser: 'typescript', singleQuote: true, printWidth: 100 };
const WAITS_FIGURE = 'figures/waits.ts';
const STACK_FIGURE = '<Figure id="stack" />';
const MAIL_ADDRESS = /[\w.+-]@[a-z0-9-]+(?:\.[a-z0-9-]+)*\.(?!service\b)[a-z]{2,}\b/i;
/** Findings that crashes of any cause have, so they are no reason to suggest a case. */
const GENERAL: FindingKind[] = [
  'stop-code',
  'error-code',
  'panic',
  'missing-symbols',
  'guessed-frames',
  'call-site',
];

function teachable(crash: Crash): FindingKind[] {
  const kinds = new Set(findingsOf(crash).map(({ kind }) => kind));
  return [...kinds].filter((kind) => !GENERAL.includes(kind));
}

/** What an author must know about how far the stack figure can be trusted. */
function stackCaveat({ unreadLines }: Crash, main: MainTrace | undefined): string | undefined {
  if (unreadLines.length > 0) {
    const where = lineList(unreadLines.map(({ number }) => number));
    return `A frame may be missing: ${where} of ${CRASH_FILE} could not be read.`;
  }
  if (!main)
    return `${CRASH_FILE} has no stack. List the calls under "reconstructed" in the stack figure.`;
  if (!main.account.scan) return undefined;
  return 'The trace is a stack scan, so any row may be stale. Check each call against the source.';
}

function mailWarning(lines: string[]): string | undefined {
  const found = linesMatching(lines, MAIL_ADDRESS);
  if (found.length === 0) return undefined;
  return `${CRASH_FILE} holds an e-mail address on ${lineList(found)}. The whole file is published with the case, so cut out what is private.`;
}

async function filled(templates: Texts, values: Record<string, unknown>): Promise<Texts> {
  const files: Texts = {};
  for (const [name, template] of Object.entries(templates)) {
    const text = fill(template, values);
    files[name] = name.endsWith('.ts') ? await format(text, STYLE) : text;
  }
  return files;
}

async function caseFiles(start: Start): Promise<Texts> {
  const { lines, crash, hangs, main, stack, caveat } = start;
  const waits = firstWaits(crash, hangs);
  const { excerpts, field } = firstEvidence(crash, main, lines);
  const { [WAITS_FIGURE]: waitsTemplate = '', ...templates } = {
    ...templatesIn('case'),
    ...(hangs.length > 0 && templatesIn('hang')),
  };
  const figures = [STACK_FIGURE, ...waits.map(({ id }) => `<Figure id="${id}" />`)].join('\n\n');
  templates['index.mdx'] = templates['index.mdx']?.replace(STACK_FIGURE, figures) ?? '';
  const files = await filled(templates, {
    ...start.values,
    TEACHES: teachable(crash),
    EXCERPTS: { excerpts },
    FIELD: field,
    SOURCE: stack.fields,
    FRAMES: stack.frames,
    FAULT: stack.fault.key,
    SUMMARY: `TODO: ${caveat ?? 'tell the whole stack in one sentence.'}`,
  });
  for (const { id, values } of waits)
    Object.assign(files, await filled({ [`figures/${id}.ts`]: waitsTemplate }, values));
  return files;
}

function noteFiles({ lines, crash, hangs, main, stack, values }: Start): Promise<Texts> {
  const unwind = main ? undefined : [{ caption: 'TODO: say how you know these calls.' }];
  return filled(templatesIn('note'), {
    ...values,
    EXCERPTS: { excerpts: firstExcerpts(lines.join('\n'), crash, main) },
    STACK: { title: 'The stack', ...stack.fields, fault: stack.fault.key, unwind },
    ENDING: hangs.length > 0 ? 'hang' : 'crash',
  });
}

export async function scaffold(
  slug: string,
  given: string,
  { note = false } = {},
): Promise<Scaffold> {
  const lines = given.trimEnd().split(LINE_END).concat('');
  const text = lines.join('\n');
  const crash = readCrash(text);
  const hangs = mainHangs(crash);
  const main = mainTrace(crash, hangs.flatMap(partiesOf));
  const stack = firstStack(crash, main, hangs.length > 0);
  const caveat = stackCaveat(crash, main);
  const values = {
    TITLE: slug.charAt(0).toUpperCase() + slug.slice(1).replaceAll('-', ' '),
    PLATFORM: [PLATFORM_NAMES[crash.platform], crash.architecture ?? []].flat().join(' '),
    FAILS_IN: stack.fault.name,
  };
  const start = { lines, crash, hangs, main, stack, caveat, values };
  return {
    files: { [CRASH_FILE]: text, ...(await (note ? noteFiles(start) : caseFiles(start))) },
    warnings: [caveat ?? [], mailWarning(lines) ?? []].flat(),
  };
}
