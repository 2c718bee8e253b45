import { part } from '../../../components/kit/page/dom.ts';
import { KIT_EVENT, type ReaderKit } from '../report/protocol.ts';

let loading: Promise<ReaderKit> | undefined;
let installed = false;

/** Loads the kit with a script element, since `fetch` fails in a page opened from a file. */
export function loadKit(): Promise<ReaderKit> {
  return (loading ??= new Promise((resolve, reject) => {
    addEventListener(KIT_EVENT, (event) => resolve((event as CustomEvent<ReaderKit>).detail));
    const script = document.createElement('script');
    script.src = part(document, '[data-kit]').dataset.kit ?? '';
    script.addEventListener('error', () => {
      loading = undefined;
      reject(new Error('The reader did not load. Check your connection, then try again.'));
    });
    document.head.append(script);
  }));
}

/** Readies the page for a report. Saved files then take their fonts from the page itself. */
export function install({ viewer, fontCss }: ReaderKit): void {
  if (installed) return;
  installed = true;
  part(document, 'style[data-fonts]').textContent = fontCss;
  document.head.append(Object.assign(document.createElement('script'), { text: viewer }));
}
