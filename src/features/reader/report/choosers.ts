/** The list of crashes, and the menus of a crash's repeats and stacks. None of it is ever saved. */
import { max, range, sum } from 'd3-array';
import { counted } from '../../../components/kit/words/counted.ts';
import { nameOf, PLATFORM_NAMES, type Stack } from '../../../crash/index.ts';
import { markup, type Html } from '../../../drawing/html.ts';
import type { Group } from './groups.ts';
import { kindOf, quoteOf, titleOf } from '../../../components/kit/reading/kinds.ts';
import type { CrashChoice } from './protocol.ts';
import type { LogPart } from '../../../components/kit/reading/reading.ts';
import { clip, headingOf, shorten } from '../../../components/kit/words/crash-text.ts';

/** A longer list is shown a page at a time, so that any number of crashes stays quick. */
const PAGE = 100;
/** A list with more rows than this scrolls, so that the crash is not pushed far down the page. */
const FEW_ROWS = 7;
const UPTIME = /^\d+\.\d+$/;

interface Page<T> {
  start: number;
  items: T[];
  /** Such as `101 to 200`. */
  label: string;
  isOpen: boolean;
}

function pagesOf<T>(all: T[], chosen: number): Page<T>[] {
  return range(0, all.length, PAGE).map((start, index) => {
    const items = all.slice(start, start + PAGE);
    const label = `${start + 1} to ${start + items.length}`;
    return { start, items, label, isOpen: index === Math.floor(chosen / PAGE) };
  });
}

function option(value: number, label: string, selected: boolean): Html {
  return markup`<option value="${value}"${selected && markup` selected`}>${label}</option>`;
}

function menu(name: keyof CrashChoice, label: string, options: Html[]): Html {
  return markup`<div class="chooser"><label for="choose-${name}">${label}</label><select id="choose-${name}" name="${name}">${options}</select></div>`;
}

/** Lists the chosen one's page in full. Every other page is one option, which opens it. */
function pagedMenu<T>(
  name: keyof CrashChoice,
  all: T[],
  chosen: number,
  labelOf: (each: T) => string,
): Html | false {
  const options = pagesOf(all, chosen).flatMap(({ start, items, label, isOpen }) =>
    isOpen
      ? items.map((each, at) => option(start + at, labelOf(each), start + at === chosen))
      : option(start, `Go to ${name}s ${label}…`, false),
  );
  return all.length > 1 && menu(name, `Choose a ${name} (${all.length})`, options);
}

export function timeOf({ time, incident }: LogPart): string | null {
  const times = [...new Set([time, incident?.until])].flatMap((each) => each ?? []);
  return (
    times.map((each) => (UPTIME.test(each) ? `${each} s` : clip(each, 50))).join(' to ') || null
  );
}

/** A hang's repeats are part of its one incident. */
export function repeatsOf({ incident }: LogPart): string | null {
  const reports = max(incident?.blocked ?? [], (task) => task.reports) ?? 0;
  return reports > 1 ? `reported ${reports} times` : null;
}

export function taskOf({ incident }: LogPart): string | null {
  const others = (incident?.blocked?.length ?? 1) - 1;
  const rest = others > 0 ? ` and ${counted(others, 'other')}` : '';
  return incident?.task ? `task ${clip(incident.task, 40)}${rest}` : null;
}

function lineOf({ incident, lines }: LogPart): number | undefined {
  return incident?.line ?? lines[0]?.number;
}

function repeatLabel(part: LogPart): string {
  return [`Line ${lineOf(part)}`, timeOf(part), taskOf(part)].filter(Boolean).join(' · ');
}

function stackLabel({ title, runner, frames }: Stack): string {
  const heading = headingOf({ title, runner });
  const name = heading ? clip(heading, 60) : frames[0] && shorten(nameOf(frames[0]));
  return `Line ${frames[0]?.line}: ${name} (${counted(frames.length, 'frame')})`;
}

export function renderMenus({ parts }: Group, part: LogPart, choice: CrashChoice): Html | false {
  const menus = [
    pagedMenu('repeat', parts, choice.repeat, repeatLabel),
    pagedMenu('stack', part.stacks, choice.stack, stackLabel),
  ].filter(Boolean);
  return menus.length > 0 && markup`<div class="choosers" data-live-only>${menus}</div>`;
}

function row({ file, parts }: Group, index: number, chosen: number, mixed: boolean): Html | false {
  const [first] = parts;
  if (!first) return false;
  const times = parts.flatMap((part) => timeOf(part) ?? []);
  const tasks = [...new Set(parts.flatMap((part) => taskOf(part) ?? []))];
  const facts = [
    [...new Set([times[0], times.at(-1)])].join(' to '),
    tasks.length > 1 ? `${tasks[0]} and ${counted(tasks.length - 1, 'other')}` : tasks[0],
    repeatsOf(first),
    mixed && PLATFORM_NAMES[first.crash.platform],
    `${file ? `${clip(file, 80)}, ` : ''}${parts.length > 1 ? 'from ' : ''}line ${lineOf(first)}`,
  ].filter(Boolean);
  const top = first.stacks[0]?.frames[0];
  const detail = first.incident ? quoteOf(first)[0] : top && nameOf(top);
  return markup`<label class="crash"><input type="radio" id="crash-${index}" name="crash" value="${index}"${index === chosen && markup` checked`}>
<b${kindOf(first)?.fatal && markup` class="hue-fault"`}>${titleOf(first)}</b>
${parts.length > 1 && markup`<span class="crash-count">${counted(parts.length, 'time')}</span>`}
${detail && markup`<code>${clip(detail, 80)}</code>`}
<span class="crash-facts">${facts.join(' · ')}</span></label>`;
}

function pageOption({ start, items, label, isOpen }: Page<Group>): Html {
  const kinds = items.map(({ parts: [first] }) => first && kindOf(first));
  const fatal = kinds.filter((kind) => kind?.fatal).length;
  return option(start, `${label}${fatal > 0 ? `, with ${fatal} fatal` : ''}`, isOpen);
}

export function renderList(groups: Group[], chosen: number): Html | false {
  const total = sum(groups, ({ parts }) => parts.length);
  if (total < 2 && !groups[0]?.file) return false;
  const mixed = new Set(groups.map(({ parts }) => parts[0]?.crash.platform)).size > 1;
  const pages = pagesOf(groups, chosen);
  const rows = pages
    .filter(({ isOpen }) => isOpen)
    .flatMap(({ start, items }) => items.map((each, at) => row(each, start + at, chosen, mixed)));
  const isLong = rows.length > FEW_ROWS;
  const different = total > groups.length && `, ${groups.length.toLocaleString('en-GB')} different`;
  return markup`<fieldset class="crashes" data-live-only><legend>Choose a crash <span>${total.toLocaleString('en-GB')} in all${different}</span></legend>
${pages.length > 1 && menu('crash', 'Crashes listed', pages.map(pageOption))}
<div class="crash-list"${isLong && markup` data-long tabindex="0" role="group" aria-label="Crashes"`}>${rows}</div>${isLong && markup`<p class="facts">Scroll the list to see all ${rows.length}.</p>`}</fieldset>`;
}
