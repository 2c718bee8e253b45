/** Fills `templates/case/` in from a crash. For a hang, `templates/hang/` is laid over it. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { CRASH_FILE } from '../../components/kit/define/fields.ts';
import {
  findingsOf,
  LINE_END,
  PLATFORM_NAMES,
  readCrash,
  type Crash,
  type FindingKind,
} from '../../crash/index.ts';
import { firstEvidence } from './first-evidence.ts';
import { firstStack } from './first-stack.ts';
import { firstWaits, partiesOf } from './first-waits.ts';
import { mainHangs, mainTrace, type MainTrace } from './main-trace.ts';
import { lineList, linesMatching } from './words.ts';

export interface Scaffold {
  /** By path within the case's folder. */
  files: Record<string, string>;
  warnings: string[];
}

const TEMPLATES = join(import.meta.dirname, '../../../templates');
const WAITS_FIGURE = 'figures/waits.ts';
const STACK_FIGURE = '<Figure id="stack" />';
/** `__NAME__` stands for a value. Alone on its line, with a comma, it stands for some fields. */
const BLANK = /^ *__([A-Z_]+)__,\n|__([A-Z_]+)__/gm;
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

/** Values go in as JSON, which both TypeScript and YAML read as plain data. */
function fill(template: string, values: Record<string, unknown>): string {
  return template.replace(BLANK, (_, fields?: string, value?: string) => {
    const json = JSON.stringify(values[fields ?? value ?? '']);
    if (!fields) return json;
    return json === '{}' ? '' : `${json.slice(1, -1)},\n`;
  });
}

/** What an author must know about how far the stack figure can be trusted. */
function stackCaveat({ unreadLines }: Crash, main: MainTrace | undefined): string | undefined {
  if (unreadLines.length > 0) {
    const where = lineList(unreadLines.map(({ number }) => number));
    return `A frame may be missing: ${where} of ${CRASH_FILE} could not be read.`;
  }
  if (!main)
    return `${CRASH_FILE} has no stack. List the calls under "reconstructed" in figures/stack.ts.`;
  if (!main.account.scan) return undefined;
  return 'The trace is a stack scan, so any row may be stale. Check each call against the source.';
}

function mailWarning(lines: string[]): string | undefined {
  const found = linesMatching(lines, MAIL_ADDRESS);
  if (found.length === 0) return undefined;
  return `${CRASH_FILE} holds an e-mail address on ${lineList(found)}. The whole file is published with the case, so cut out what is private.`;
}

function templatesIn(folder: string): Record<string, string> {
  const names = readdirSync(join(TEMPLATES, folder), { recursive: true, encoding: 'utf8' });
  const read = (name: string): string =>
    readFileSync(join(TEMPLATES, folder, name), 'utf8').replaceAll('\r\n', '\n');
  return Object.fromEntries(
    names
      .filter((name) => /\.(?:ts|mdx)$/.test(name))
      .map((name) => [name.replaceAll(sep, '/'), read(name)]),
  );
}

export async function scaffold(slug: string, given: string): Promise<Scaffold> {
  const lines = given.trimEnd().split(LINE_END).concat('');
  const text = lines.join('\n');
  const crash = readCrash(text);
  const hangs = mainHangs(crash);
  const main = mainTrace(crash, hangs.flatMap(partiesOf));
  const waits = firstWaits(crash, hangs);
  const stack = firstStack(crash, main);
  const { excerpts, field } = firstEvidence(crash, main, lines);
  const caveat = stackCaveat(crash, main);
  const values = {
    TITLE: slug.charAt(0).toUpperCase() + slug.slice(1).replaceAll('-', ' '),
    PLATFORM: [PLATFORM_NAMES[crash.platform], crash.architecture ?? []].flat().join(' '),
    TEACHES: teachable(crash),
    EXCERPTS: { excerpts },
    FIELD: field,
    SOURCE: stack.source,
    FRAMES: Object.fromEntries(stack.keys.map((key) => [key, { job: 'TODO: what it does.' }])),
    FAULT: stack.fault.key,
    FAILS_IN: stack.fault.name,
    SUMMARY: `TODO: ${caveat ?? 'tell the whole stack in one sentence.'}`,
  };

  const { [WAITS_FIGURE]: waitsTemplate = '', ...templates } = {
    ...templatesIn('case'),
    ...(hangs.length > 0 && templatesIn('hang')),
  };
  const figures = [STACK_FIGURE, ...waits.map(({ id }) => `<Figure id="${id}" />`)].join('\n\n');
  const files: Record<string, string> = { [CRASH_FILE]: text };
  for (const [name, template] of Object.entries(templates))
    files[name] = fill(template.replace(STACK_FIGURE, figures), values);
  for (const figure of waits) files[`figures/${figure.id}.ts`] = fill(waitsTemplate, figure.values);

  const style = { ...(await resolveConfig(TEMPLATES)), plugins: [], parser: 'typescript' };
  for (const [name, filled] of Object.entries(files))
    if (name.endsWith('.ts')) files[name] = await format(filled, style);
  return { files, warnings: [caveat ?? [], mailWarning(lines) ?? []].flat() };
}
