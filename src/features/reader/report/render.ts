/** One crash as HTML. What is marked `data-live-only` needs the reader, and is left out of a saved file. */
import { sum } from 'd3-array';
import { renderDump } from '../../../components/dump/render.ts';
import { renderPlayer } from '../../../components/kit/player/render.ts';
import { counted } from '../../../components/kit/words/counted.ts';
import { renderGuesses } from '../../../components/stack/guesses.ts';
import { layout } from '../../../components/stack/layout.ts';
import { layout as waitsLayout } from '../../../components/waits/layout.ts';
import {
  findingsOf,
  hangOf,
  PLATFORM_NAMES,
  type Architecture,
  type Crash,
  type UnreadLine,
} from '../../../crash/index.ts';
import { markup, type Html } from '../../../drawing/html.ts';
import { renderList, renderMenus, repeatsOf, taskOf, timeOf } from './choosers.ts';
import { dumpScene } from '../../../components/dump/as-read.ts';
import { renderFindings, renderUnread } from './findings.ts';
import type { Group } from './groups.ts';
import { isAboutHang, kindOf, quoteOf, titleOf } from '../../../components/kit/reading/kinds.ts';
import { STACK_ID, type CrashChoice, type LessonLink, type Shown } from './protocol.ts';
import type { LogPart, Reading } from '../../../components/kit/reading/reading.ts';
import { stackScene } from './stack.ts';
import { waitsScenes } from './waits.ts';
import { clip } from '../../../components/kit/words/crash-text.ts';

const LONGEST_REASON = 2000;
/** Any report may have findings of these kinds, but their lessons are about oopses and bugchecks. */
const TAUGHT_BY_FAULTS = ['guessed-frames', 'call-site'];
const ARCHITECTURES: Record<Architecture, string> = {
  x86: 'x86',
  x64: 'x64',
  arm: '32-bit ARM',
  arm64: 'ARM64',
  powerpc: 'PowerPC',
  riscv: 'RISC-V',
  mips: 'MIPS',
  s390: 's390',
  loongarch: 'LoongArch',
};

/** One sentence for the status line. */
export function summaryOf(readings: Reading[]): string {
  const crashes = readings.flatMap(({ parts }) => parts.map(({ crash }) => crash));
  const total = (key: 'incidents' | 'stacks' | 'unreadLines'): number =>
    sum(crashes, (crash) => crash[key].length);
  const unread = total('unreadLines') + sum(readings, (each) => each.unread.length);
  const reports = total('incidents') > 1 ? `${counted(total('incidents'), 'report')} and ` : '';
  const stacks = total('stacks') > 0 ? counted(total('stacks'), 'stack') : 'no stack';
  const missed = unread > 0 ? ` ${counted(unread, 'line')} could not be read.` : '';
  return `Found ${reports}${stacks}.${missed}`;
}

/** A lesson that is named after the other system is no help with this one, nor one on faults with a hang. */
function lessonsFor(part: LogPart, lessons: LessonLink[]): LessonLink[] {
  const other = PLATFORM_NAMES[part.crash.platform === 'linux' ? 'windows' : 'linux'];
  const unhelpful = isAboutHang(part) ? TAUGHT_BY_FAULTS : [];
  return lessons
    .filter(({ title }) => !title.includes(other))
    .map((each) => ({
      ...each,
      teaches: each.teaches.filter((kind) => !unhelpful.includes(kind)),
    }));
}

/** A stop code's name moves to the next line whole, and breaks only if it is wider than that. */
function heading(title: string): Html {
  const [lead, name] = title.split(': ');
  const pieces = name?.split(/(?<=_)/).map((piece) => markup`${piece}<wbr>`);
  return markup`<h2 tabindex="-1">${lead}${pieces && markup`: <span>${pieces}</span>`}</h2>`;
}

function figure(id: string, kind: string, label: string, inside: Html): Html {
  return markup`<figure class="figure" id="${id}" data-figure="${id}" data-kind="${kind}" aria-label="${label}">${inside}</figure>`;
}

function waitsFigures(crash: Crash): Html[] {
  const hang = hangOf(crash);
  return (hang ? waitsScenes(crash, hang) : []).map((scene, index) => {
    const id = index === 0 ? 'waits' : `waits-${index + 1}`;
    const player = renderPlayer(id, scene, waitsLayout, { linkable: false });
    return figure(id, 'waits', scene.title, player);
  });
}

function header(part: LogPart): Html {
  const { platform, architecture } = part.crash;
  const system = [PLATFORM_NAMES[platform], architecture && ARCHITECTURES[architecture]];
  const facts = [...system, timeOf(part), taskOf(part), repeatsOf(part)].filter(Boolean);
  const [kind, reason] = [kindOf(part), quoteOf(part).join('\n')];
  return markup`<header class="report-head"><p class="facts">${facts.join(' · ')}</p>${heading(titleOf(part))}${reason && markup`<samp class="report-reason">${clip(reason, LONGEST_REASON)}</samp>`}${kind && markup`<p>${kind.meaning}</p>`}</header>`;
}

function noStack({ platform }: Crash): Html {
  const advice =
    platform === 'windows'
      ? markup`<code>kv</code> in WinDbg`
      : markup`<code>bt</code> in the crash utility, or copy the log down to the end of its call trace`;
  return markup`<p>This holds no stack to unwind. To get one, type ${advice}.</p>`;
}

/** The Save buttons come last, so that a reader has seen every line that the file will hold. */
function saving(hasStack: boolean): Html {
  return markup`<div class="saving" data-live-only><button type="button" data-save="html">Save as HTML</button>${hasStack && markup`<button type="button" data-save="svg">Save as SVG</button>`}<p class="facts">The HTML is one interactive file, with this crash’s stack, findings and the lines above. No other line goes in.${hasStack && ' The SVG is the stack’s step on show.'}</p></div>`;
}

/** Unread lines that may not belong to this crash, so they are shown but never saved. */
function unowned(lines: UnreadLine[], where: string): Html | false {
  return (
    lines.length > 0 &&
    markup`<div data-live-only>${renderUnread(lines)}<p class="facts">${where}, but not known to be any crash’s own, so never saved.</p></div>`
  );
}

export function renderReport(
  readings: Reading[],
  groups: Group[],
  choice: CrashChoice,
  lessons: LessonLink[],
): Shown {
  const group = groups[choice.crash];
  const part = group?.parts[choice.repeat];
  if (!group || !part) throw new Error(`There is no crash number ${choice.crash}.`);
  const { crash } = part;
  const findings = findingsOf(crash);
  const stack = part.stacks[choice.stack];
  const scene = stack && stackScene(part, stack);
  const player =
    scene && renderPlayer(STACK_ID, scene, layout, { linkable: false, footnote: renderGuesses });
  const [first = 0, last = 0] = [part.lines[0]?.number, part.lines.at(-1)?.number];
  const { near = [], far = [] } = Object.groupBy(
    readings.find(({ file }) => file === group.file)?.unread ?? [],
    ({ number }) => (number >= first && number <= last + 1 ? 'near' : 'far'),
  );
  const page = markup`${renderList(groups, choice.crash)}
${header(part)}
${waitsFigures(crash)}
${renderMenus(group, part, choice)}
${player ? figure(STACK_ID, 'stack', 'The stack', player) : noStack(crash)}
${renderUnread(crash.unreadLines)}
${unowned(near, 'Among this crash’s lines')}
${renderFindings(findings, lessonsFor(part, lessons))}
<h2>The text, annotated</h2>
${figure('dump', 'dump', 'The text, annotated', renderDump('dump', dumpScene(part, findings, stack)))}
${saving(Boolean(scene))}
${unowned(far, 'Elsewhere in the text')}`;
  return { title: titleOf(part), choice, markup: page.markup };
}
