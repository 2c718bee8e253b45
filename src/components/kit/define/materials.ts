import { posix } from 'node:path';
import { readCrash, type Crash } from '../../../crash/index.ts';
import { refuse } from '../../../model/faults.ts';
import type { Model } from '../../../model/index.ts';
import { LABS_FOLDER } from '../labs/recording.ts';
import { blaming } from './lesson-error.ts';

export interface Sources {
  /** The lesson's folder, from the site's root, such as `content/cases/my-crash`. */
  path: string;
  /** Text files, by their paths from the site's root. */
  texts: Record<string, string>;
  model?: Model;
}

/** The rest of a lesson's folder, as a figure sees it. Each throws if the thing is missing. */
export interface Materials {
  /** The folder, from the site's root. */
  path: string;
  /** The folder's own name. */
  slug: string;
  text(file: string): string;
  /** A file of a lab, which lies outside the lesson's folder. */
  lab(name: string, file: string): string;
  /** Throws if a line of a trace could not be parsed, unless the figure draws such gaps itself. */
  crash(file: string, options?: { gapsShown: boolean }): Crash;
  model(): Model;
}

function readWhole(text: string): Crash {
  const crash = readCrash(text);
  refuse(
    crash.unreadLines.map(
      ({ number, text }) =>
        `Line ${number} is inside a trace but is not a frame: "${text}". Mend it, or give the figure a copy without it as its "file".`,
    ),
  );
  return crash;
}

export function materialsOf({ path, texts, model }: Sources): Materials {
  const text = (file: string): string => {
    const found = texts[posix.join(path, file)];
    if (found === undefined)
      throw new Error(`The lesson has no file "${file}". Add it to ${path}.`);
    return found;
  };
  return {
    path,
    slug: posix.basename(path),
    text,
    lab(name, file) {
      const wanted = `${LABS_FOLDER}/${name}/${file}`;
      const found = texts[wanted];
      if (found !== undefined) return found;
      throw new Error(
        `There is no ${wanted}. Name another "lab", or record this one with ./run lab --record.`,
      );
    },
    crash(file, options) {
      const content = text(file);
      return blaming(`${path}/${file}`, () =>
        (options?.gapsShown ? readCrash : readWhole)(content),
      );
    },
    model() {
      if (!model) throw new Error(`This figure needs a model. Add ${path}/model.ts.`);
      return model;
    },
  };
}
