/** The Embed dialog: a frame, a link and a picture of what a figure is showing. */
import { part, parts } from '../../components/kit/page/dom.ts';
import { STEPPER, type Stepper } from '../../components/kit/page/stepper.ts';
import type { Theme } from '../../drawing/palette.ts';
import { pngUrl, svgFile, svgUrl } from './files.ts';
import { copy, downloadsHere } from './host.ts';
import { renderDialog } from './render.ts';
import { frameSnippet } from './snippet.ts';

class EmbedDialog {
  readonly #figure: HTMLElement;
  readonly #stepper: Stepper;
  /** The figure's and the lesson's, since figures of different lessons can share one. */
  readonly #title: string;
  readonly #embed?: string;
  readonly #dialog = document.createElement('dialog');
  /** Counts the pictures asked for, so that only the latest is shown. */
  #asked = 0;

  constructor(figure: HTMLElement) {
    const { embed } = figure.dataset;
    this.#figure = figure;
    this.#stepper = part(figure, STEPPER);
    this.#title = [figure.ariaLabel, document.querySelector('h1')?.textContent]
      .filter(Boolean)
      .join(' · ');
    this.#embed = embed && new URL(embed, document.baseURI).href;
    this.#dialog.className = 'share';
    this.#dialog.setAttribute('aria-labelledby', 'share-title');
    this.#dialog.setAttribute('closedby', 'any');
    this.#dialog.innerHTML = renderDialog({
      noun: figure.dataset.kind === 'playground' ? 'run' : 'step',
      embed: this.#embed,
      linksToFile: !this.#embed && this.#stepper.link.protocol === 'file:',
      downloads: downloadsHere(),
    }).markup;
  }

  open(): void {
    const dialog = this.#dialog;
    // A playground may still be loading the run that a link named.
    const follow = (): void => this.#show();
    this.#stepper.pause();
    this.#stepper.addEventListener('linkchange', follow);
    dialog.addEventListener('change', () => this.#show());
    dialog.addEventListener('click', ({ target }) => void this.#onClick(target as Element));
    // These keys must not step the figure or the deck around it.
    dialog.addEventListener('keydown', (event) => event.stopPropagation());
    dialog.addEventListener('close', () => {
      this.#stepper.removeEventListener('linkchange', follow);
      dialog.remove();
      part(this.#figure, '[data-action="embed"]').focus({ preventScroll: true });
    });
    document.body.append(dialog);
    this.#show();
    dialog.showModal();
  }

  async #onClick(target: Element): Promise<void> {
    if (target.matches('[data-close]')) this.#dialog.close();
    const section = target.closest('section');
    if (!section || !target.matches('[data-copy]')) return;
    const words = await copy(part(section, 'textarea'));
    this.#clearStatus();
    part(section, '[role="status"]').textContent = words;
  }

  #clearStatus(): void {
    for (const status of parts(this.#dialog, 'section:has(textarea) [role="status"]')) {
      status.textContent = '';
    }
  }

  #show(): void {
    const dialog = this.#dialog;
    const theme = (part<HTMLInputElement>(dialog, ':checked').value as Theme | '') || undefined;
    const { href, search: query, protocol } = this.#stepper.link;
    this.#clearStatus();
    // A link to a file is of no use to anyone else.
    const link = this.#embed && protocol === 'file:' ? this.#embed + query : href;
    part<HTMLTextAreaElement>(dialog, '#share-link').value = link;
    if (this.#embed) {
      const frame = { embed: this.#embed, query, title: this.#title, theme };
      part<HTMLTextAreaElement>(dialog, '#share-code').value = frameSnippet(frame);
    }
    void this.#showPicture(theme);
  }

  async #showPicture(theme?: Theme): Promise<void> {
    const section = part(this.#dialog, '.share-picture');
    const asked = ++this.#asked;
    let made: { name: string; alt: string; urls: Record<string, string> } | undefined;
    let failure = '';
    section.ariaBusy = 'true';
    try {
      const { caption, name, picture } = await this.#stepper.showing();
      const alt = `${this.#title}: ${caption}`;
      const svg = await svgFile(picture, alt, theme);
      made = { name, alt, urls: { svg: svgUrl(svg), png: await pngUrl(svg) } };
    } catch (error) {
      failure = `It could not be made. ${error instanceof Error ? error.message : ''}`;
    }
    if (asked !== this.#asked) return;
    section.ariaBusy = null;
    part(section, '[role="status"]').textContent = failure;
    for (const element of parts(section, 'a, img, p')) element.hidden = !made;
    if (!made) return;
    const slug = this.#figure.closest<HTMLElement>('[data-lesson]')?.dataset.lesson;
    const file = [slug, this.#figure.id, made.name].filter(Boolean).join('-');
    Object.assign(part(section, 'img'), { src: made.urls.png, alt: made.alt });
    for (const link of parts(section, 'a')) {
      const format = link.dataset.save ?? '';
      Object.assign(link, { href: made.urls[format], download: `${file}.${format}` });
    }
  }
}

export function openDialog(figure: HTMLElement): void {
  // A double click can arrive before this module does.
  if (!document.querySelector('dialog.share')) new EmbedDialog(figure).open();
}
