/** Prints how many milliseconds the slowest search of a shipped model takes, in a new process. */
import {
  judgeVersion,
  versionsOf,
  type Version,
} from '../../src/components/kit/verdicts/versions.ts';
import { filesOnDisk } from '../../src/lesson/disk.ts';
import { publishedFolders } from '../../src/lesson/draft.ts';
import { loadFolder } from '../../src/lesson/load.ts';
import type { Model } from '../../src/model/index.ts';
import { PROJECT_ROOT } from '../site.ts';

/** As for a verdict on a page: one version of the code, in every set-up. */
function millisecondsFor(model: Model, version: Version): number {
  const start = performance.now();
  judgeVersion(model, version);
  return performance.now() - start;
}

const files = filesOnDisk(PROJECT_ROOT);
let slowest = { folder: '', milliseconds: 0 };
for (const folder of publishedFolders(files)) {
  const { model, figures } = await loadFolder(files, folder);
  if (!model) continue;
  for (const version of versionsOf(model, figures)) {
    const milliseconds = millisecondsFor(model, version);
    if (milliseconds > slowest.milliseconds) slowest = { folder, milliseconds };
  }
}
console.log(`${slowest.milliseconds.toFixed(0)} ms: ${slowest.folder}`);
