/** The Embed dialog: iframe code, a link and a picture of what a figure is showing. */
import { part, parts } from '../../components/kit/page/dom.ts';
import { loadFor } from '../../components/kit/page/on-demand.ts';
import { STEPPER, type Stepper } from '../../components/kit/page/stepper.ts';
import type { Theme } from '../../drawing/palette.ts';
import { copy, offerByHand } from './clipboard.ts';
import { pngUrl, svgFile, svgUrl } from './files.ts';
import { downloadsHere } from './host.ts';
import { embedOf, linkTo } from './link.ts';
import { nounFor } from './noun.ts';
import { renderDialog } from './render.ts';
import { frameSnippet } from './snippet.ts';

/** The picture as files. `title` starts its description. */
async function pictureOf(
  stepper: Stepper,
  title: string,
  theme?: Theme,
): Promise<{ name: string; alt: string; urls: Record<string, string> }> {
  const { caption, name, picture } = await stepper.showing();
  const alt = `${title}: ${caption}`;
  const svg = await svgFile(picture, alt, theme);
  return { name, alt, urls: { svg: svgUrl(svg), png: await pngUrl(svg) } };
}

export function openDialog(figure: HTMLElement): void {
  const stepper = part<Stepper>(figure, STEPPER);
  // The lesson's title goes in too, since figures of different lessons can have the same one.
  const title = [figure.ariaLabel, document.querySelector('h1')?.textContent]
    .filter(Boolean)
    .join(' · ');
  const embed = embedOf(figure);
  const downloads = downloadsHere();
  const dialog = document.createElement('dialog');
  dialog.className = 'share';
  dialog.setAttribute('aria-labelledby', 'share-title');
  dialog.setAttribute('closedby', 'any');
  dialog.innerHTML = renderDialog({
    noun: nounFor(figure),
    embed,
    linksToFile: linkTo(figure).startsWith('file:'),
    // Only the site's own pages can fetch the parts. Its offline copies have the classic script.
    savesFile: !import.meta.env.CLASSIC && downloads !== 'blocked',
    downloads,
  }).markup;
  /** Counts the pictures asked for, so that only the latest is shown. */
  let latest = 0;
  let theme: Theme | undefined;

  async function showPicture(): Promise<void> {
    const section = part(dialog, '.share-picture');
    const request = ++latest;
    let failure = '';
    section.ariaBusy = 'true';
    const made = await pictureOf(stepper, title, theme).catch((error: unknown) => {
      failure = `It could not be made. ${error instanceof Error ? error.message : ''}`;
    });
    if (request !== latest) return;
    section.ariaBusy = null;
    part(section, '[role="status"]').textContent = failure;
    for (const element of parts(section, 'a, img, p')) element.hidden = !made;
    if (!made) return;
    const slug = figure.closest<HTMLElement>('[data-lesson]')?.dataset.lesson;
    const file = [slug, figure.id, made.name].filter(Boolean).join('-');
    Object.assign(part(section, 'img'), { src: made.urls.png, alt: made.alt });
    for (const link of parts(section, 'a')) {
      const format = link.dataset.save ?? '';
      Object.assign(link, { href: made.urls[format], download: `${file}.${format}` });
    }
  }

  function clearStatus(): void {
    for (const status of parts(dialog, 'section:has(textarea) [role="status"]'))
      status.textContent = '';
  }

  function show(): void {
    theme = (part<HTMLInputElement>(dialog, ':checked').value as Theme | '') || undefined;
    clearStatus();
    part<HTMLTextAreaElement>(dialog, '#share-link').value = linkTo(figure);
    if (embed)
      part<HTMLTextAreaElement>(dialog, '#share-code').value = frameSnippet({
        embed,
        query: stepper.query,
        title,
        theme,
      });
    void showPicture();
  }

  async function onClick(target: Element): Promise<void> {
    if (target.matches('[data-close]')) dialog.close();
    const section = target.closest('section');
    if (!section) return;
    const status = part(section, '[role="status"]');
    if (!import.meta.env.CLASSIC && embed && target.matches('[data-file]'))
      loadFor(
        target,
        'Reload to save',
        () => import('./save-file.ts'),
        ({ saveFile }) => void saveFile(embed, status, theme),
      );
    if (!target.matches('[data-copy]')) return;
    const field = part<HTMLTextAreaElement>(section, 'textarea');
    const words = (await copy(field.value)) ? 'Copied' : offerByHand(field);
    clearStatus();
    status.textContent = words;
  }

  // A playground may still be loading the run that a link named.
  stepper.addEventListener('linkchange', show);
  dialog.addEventListener('change', show);
  dialog.addEventListener('click', ({ target }) => void onClick(target as Element));
  // Keys pressed in the dialog must not step the figure or the deck around it.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  dialog.addEventListener('close', () => {
    stepper.removeEventListener('linkchange', show);
    dialog.remove();
    part(figure, '[data-action="share"]').focus({ preventScroll: true });
  });
  document.body.append(dialog);
  show();
  dialog.showModal();
}
