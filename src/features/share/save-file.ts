/** "Save as one HTML file": fetches a figure's parts from the site, and joins them. */
import type { Theme } from '../../drawing/palette.ts';
import { download } from './download.ts';
import { figureFile, PARTS_FILE, type FigureParts } from './figure-file.ts';

async function fetched(url: URL): Promise<Response> {
  // These addresses name no version, and the parts must all come from one build.
  const response = await fetch(url, { cache: 'no-cache' }).catch(() => undefined);
  if (!response) throw new Error('The site did not answer.');
  if (!response.ok) throw new Error(`The site answered ${response.status}.`);
  return response;
}

/** `embed` is the address of the figure's own page. `status` tells the reader how it goes. */
export async function saveFile(embed: string, status: Element, theme?: Theme): Promise<void> {
  if (status.ariaBusy) return;
  const read = async (path: string): Promise<string> =>
    (await fetched(new URL(`../../..${path}`, embed))).text();
  status.ariaBusy = 'true';
  status.textContent = 'Saving…';
  try {
    const parts: FigureParts = await (await fetched(new URL(PARTS_FILE, embed))).json();
    download(`${parts.slug}-${parts.id}.html`, 'text/html', await figureFile(parts, read, theme));
    status.textContent = 'Saved';
  } catch (error) {
    status.textContent = `It could not be made. ${error instanceof Error ? error.message : ''}`;
  }
  status.ariaBusy = null;
}
