/** The crash reader's page. The parser, figures and fonts load later, as a `ReaderKit`. */
import '../../page/theme.ts';
import { part, parts } from '../../../components/kit/page/dom.ts';
import type { Player } from '../../../components/kit/player/element.ts';
import { STACK_PLAYER } from '../report/protocol.ts';
import type { CrashChoice, LessonLink, Problem, Shown } from '../report/protocol.ts';
import { keep, kept, type Kept, type Viewpoint } from './history.ts';
import { watchIntake, type Given } from './intake.ts';
import { install, loadKit } from './kit.ts';
import { ReaderWorker } from './reader-worker.ts';
import { saveHtml, saveSvg } from './save.ts';

/** The kit loads this long after the page, so that it does not compete with the page's fonts. */
const KIT_DELAY = 300;

/** How long to wait for packing before showing a result. Only a huge one takes longer. */
const PACKING_WAIT = 500;

const form = part(document, '#intake');
const status = part(form, '[role="status"]');
const problem = part(form, '[role="alert"]');
const report = part(document, '#report');
const lessons = parts<HTMLAnchorElement>(document, '[data-teaches]').map(
  ({ text, href, dataset }): LessonLink => ({
    title: text.trim(),
    href,
    teaches: dataset.teaches?.split(' ') ?? [],
  }),
);

let latest: Given | null = null;
let worker: ReaderWorker | undefined;
let shown: Shown | undefined;
let result: Omit<Kept, 'place'> | null = null;

const player = (): Player | null => report.querySelector(STACK_PLAYER);
const list = (): HTMLElement | null => report.querySelector('.crash-list');

/** False if the result would be lost by leaving the page. */
function keepResult(): boolean {
  const place = shown && { choice: shown.choice, position: player()?.position, scroll: scrollY };
  return keep(result && place ? { ...result, place } : null);
}

/** Scrolls the list alone, and only if the chosen crash is out of its sight. */
function revealChosen(box: HTMLElement, scrolled: number): void {
  const { offsetTop, offsetHeight } = part(box, ':has(> :checked)');
  const least = offsetTop + offsetHeight - box.clientHeight;
  box.scrollTop = Math.min(offsetTop, Math.max(least, scrolled));
}

function show(next?: Shown): void {
  const scrolled = list()?.scrollTop ?? 0;
  shown = next;
  // The worker escaped every word of the crash as it wrote this.
  report.innerHTML = next?.markup ?? '';
  report.ariaBusy = null;
  const box = list();
  if (box) revealChosen(box, scrolled);
}

function returnTo({ position, scroll }: Viewpoint): void {
  const stack = player();
  if (stack && position) stack.position = position;
  scrollTo({ top: scroll, behavior: 'instant' });
}

function complain(error: unknown, subject = ''): void {
  status.textContent = '';
  problem.textContent = subject + (error instanceof Error ? error.message : String(error));
  problem.scrollIntoView({ block: 'nearest' });
}

function sentences(problems: Problem[]): string {
  return problems.map(({ file, why }) => `“${file}” could not be read. ${why}`).join('\n');
}

function forget(): void {
  result = null;
  show();
  keepResult();
}

async function read(given: Given | null): Promise<void> {
  latest = given;
  worker?.close();
  problem.textContent = '';
  status.textContent = given ? 'Reading…' : '';
  if (!given) return forget();
  report.ariaBusy = 'true';
  const { input, name, typing, place } = given;
  const subject = name ? `${name}: ` : '';
  try {
    const kit = await loadKit();
    if (latest !== given) return;
    worker?.close();
    worker = new ReaderWorker(kit.worker);
    const { summary, problems, opening } = await worker.ask('read', input, lessons);
    if (!summary) {
      forget();
      return complain(sentences(problems));
    }
    const first = await worker.ask('choose', place?.choice ?? opening);
    const packing = input instanceof Uint8Array ? input : worker.ask('pack').catch(() => null);
    await Promise.race([packing, new Promise((resolve) => setTimeout(resolve, PACKING_WAIT))]);
    if (latest !== given) return;
    install(kit);
    result = null;
    show(first);
    const unreadable = given.unreadable?.map((file) => ({ file, why: '' })) ?? problems;
    const files = unreadable.map(({ file }) => file);
    status.textContent = files.length > 0 ? `The rest: ${summary}` : subject + summary;
    problem.textContent = sentences(unreadable);
    if (!typing) part(report, 'h2').focus({ preventScroll: true });
    if (place) returnTo(place);
    else if (!typing) (problems.length > 0 ? problem : report).scrollIntoView();
    // Until the new result is packed, an older one must not stay in its place.
    if (!place) keepResult();
    const packed = await packing;
    if (latest !== given) return;
    result = packed && { packed, name: name ?? 'The text that you gave', unreadable: files };
    keepResult();
  } catch (error) {
    if (latest !== given) return;
    // A kept result stays in the history, so that it can be restored once the connection returns.
    if (place) show();
    else forget();
    complain(error, subject);
  }
}

async function choose({ id, name, value }: HTMLSelectElement | HTMLInputElement): Promise<void> {
  if (!worker || !shown) return;
  const { crash, repeat } = shown.choice;
  const within = name === 'crash' ? 0 : repeat;
  const choice: CrashChoice = { crash, repeat: within, stack: 0, [name]: Number(value) };
  show(await worker.ask('choose', choice));
  document.getElementById(id)?.focus({ preventScroll: true });
  keepResult();
}

const earlier = kept();
watchIntake(form, (given) => void read(given), earlier && { ...earlier, input: earlier.packed });

report.addEventListener('change', ({ target }) => {
  const isControl = target instanceof HTMLSelectElement || target instanceof HTMLInputElement;
  if (isControl && target.name) choose(target).catch(complain);
});

// A link opens in a new tab if the result could not be kept for the Back button.
document.addEventListener('click', ({ target }) => {
  const link = target instanceof Element && target.closest('a');
  if (link && shown && !link.matches('[href^="#"]')) link.target = keepResult() ? '' : '_blank';
});

report.addEventListener('click', ({ target }) => {
  const format = target instanceof HTMLElement && target.dataset.save;
  if (!format || !shown) return;
  (format === 'svg' ? saveSvg(shown) : saveHtml(shown)).catch(complain);
});

addEventListener('load', () => {
  // A failure here is reported if it happens again, when there is something to read.
  setTimeout(() => void loadKit().catch(() => undefined), KIT_DELAY);
});
