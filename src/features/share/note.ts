/** The note beside the Share button: whether the link was copied, and the way to the Embed dialog. */
import { afterPaint, fill, part } from '../../components/kit/page/dom.ts';
import { showBeside } from '../../components/kit/page/popup.ts';
import { offerByHand } from './clipboard.ts';
import { openDialog } from './dialog.ts';
import { linkTo } from './link.ts';
import { nounFor } from './noun.ts';
import { renderNote } from './render.ts';

export async function showNote(
  figure: HTMLElement,
  button: HTMLElement,
  link: string,
  copying: Promise<boolean>,
): Promise<void> {
  const copied = await copying;
  const noun = nounFor(figure);
  const note = document.createElement('div');
  note.className = 'popup share-note';
  note.popover = 'auto';
  fill(note, renderNote({ noun, link, copied }));

  const open = new AbortController();
  const dropIfStale = (): void => {
    if (linkTo(figure) !== link) note.togglePopover(false);
  };
  figure.addEventListener('linkchange', dropIfStale, { capture: true, signal: open.signal });
  note.addEventListener('toggle', ({ newState }) => {
    if (newState === 'open') return;
    open.abort();
    note.remove();
  });
  // Keys pressed in the note must not step the figure around it.
  note.addEventListener('keydown', (event) => event.stopPropagation());
  part(note, 'button').addEventListener('click', () => {
    note.togglePopover(false);
    // A modal dialog restyles the whole page, so the click is answered first.
    void afterPaint().then(() => openDialog(figure));
  });
  // Here it is the keyboard's next stop.
  button.after(note);
  showBeside(button, note);

  // A screen reader announces a status only if it changes after it has appeared.
  await afterPaint();
  part(note, '[role="status"]').textContent = copied
    ? `Link to this ${noun} copied`
    : offerByHand(part(note, 'textarea'));
}
