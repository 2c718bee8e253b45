/** The ways in: typing, pasting, dropping, choosing a file and picking an example. */
import { part, parts } from '../../../components/kit/page/dom.ts';
import type { Input } from '../report/protocol.ts';
import type { Viewpoint } from './history.ts';

export interface Given {
  input: Input;
  /** What to call it, if it is not the text in the box. */
  name?: string;
  /** The reader is still typing, so the focus must stay where it is. */
  typing?: boolean;
  /** Where the reader was, on coming back to the page. */
  place?: Viewpoint;
  /** The files that could not be read then. */
  unreadable?: string[];
}

/** A text box that holds more than this makes the whole page slow. */
const LONGEST_IN_BOX = 100_000;
const TYPING_PAUSE = 600;

function watchDrops(form: HTMLElement, take: (files: File[]) => void): void {
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');
  document.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    form.toggleAttribute('data-dropping', true);
  });
  document.addEventListener('dragleave', () => form.removeAttribute('data-dropping'));
  document.addEventListener('drop', (event) => {
    form.removeAttribute('data-dropping');
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    take(files);
  });
}

/** `read` is given null when the box is emptied. `earlier` is a result to start with. */
export function watchIntake(
  form: HTMLElement,
  read: (given: Given | null) => void,
  earlier: Given | null,
): void {
  const box = part<HTMLTextAreaElement>(form, 'textarea');
  const picker = part<HTMLInputElement>(form, '[type="file"]');
  const invitation = box.placeholder;
  let outside: Given | null = null;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function hold(given: Given | null): void {
    clearTimeout(pause);
    outside = given;
    box.placeholder = given
      ? `${given.name}: not shown here. Paste to read something else.`
      : invitation;
    if (!given) return;
    box.value = '';
    read(given);
  }
  function holdFiles(input: File[]): void {
    hold({ input, name: input.length > 1 ? `${input.length} files` : `“${input[0]?.name}”` });
  }
  const holdText = (input: string): void => hold({ input, name: 'The long text that you pasted' });
  function readBox(typing = false): void {
    hold(null);
    read({ input: box.value, typing });
  }

  box.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = [...(event.clipboardData?.files ?? [])];
    if (text.length > LONGEST_IN_BOX) holdText(text);
    else if (files.length > 0 && !text) holdFiles(files);
    else return;
    event.preventDefault();
  });
  box.addEventListener('input', (event) => {
    hold(null);
    if (box.value.length > LONGEST_IN_BOX) holdText(box.value);
    else if (box.value === '') read(null);
    else if (event instanceof InputEvent && event.inputType === 'insertFromPaste') readBox();
    else pause = setTimeout(() => readBox(true), TYPING_PAUSE);
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (outside) read(outside);
    else readBox();
  });
  part(form, '[data-action="choose"]').addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    if (picker.files?.length) holdFiles([...picker.files]);
    // So that choosing the same file again is a change.
    picker.value = '';
  });
  for (const button of parts(form, '[data-example]')) {
    button.addEventListener('click', () => {
      box.value = button.dataset.example ?? '';
      readBox();
    });
  }
  part(form, '[data-action="clear"]').addEventListener('click', () => {
    box.value = '';
    hold(null);
    read(null);
    box.focus();
  });
  watchDrops(form, holdFiles);
  if (earlier) hold(earlier);
}
