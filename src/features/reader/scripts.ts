/** The reader's scripts. They are classic ones, apart from the site's, so they also run from a file. */
import { inlineFontCss } from '../../bundle/inline-fonts.ts';
import { escapeScript } from '../../bundle/inline-script.ts';
import page from './page/main.ts?classic';
import { KIT_EVENT, type ReaderKit } from './report/protocol.ts';
import worker from './report/worker.ts?classic';
import viewer from './viewer.ts?classic';

export const PAGE_SCRIPT = escapeScript(page);

export async function kitScript(): Promise<string> {
  const kit: ReaderKit = { worker, viewer: escapeScript(viewer), fontCss: await inlineFontCss() };
  return `dispatchEvent(new CustomEvent("${KIT_EVENT}",{detail:${JSON.stringify(kit)}}))`;
}
