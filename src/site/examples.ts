import { files } from 'virtual:lessons';
import { CRASH_FILE } from '../components/kit/define/fields.ts';
import { CrashError, readCrash } from '../crash/index.ts';
import { PATHS } from './course.ts';

/** A case's crash text may be a mere sentence, which the reader would refuse as an example. */
function isReadable(text: string): boolean {
  try {
    return Boolean(readCrash(text));
  } catch (error) {
    if (error instanceof CrashError) return false;
    throw error;
  }
}

/** Each case's own crash text, under a title that gives nothing away. */
export const EXAMPLES = PATHS.flatMap(({ cases }) => cases)
  .map(({ folder, data: { title, platform } }) => ({
    title,
    platform,
    text: files.texts[`${folder}/${CRASH_FILE}`] ?? '',
  }))
  .filter(({ text }) => isReadable(text));
