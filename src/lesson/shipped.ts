/** What a team's casebook takes from the package: the chosen lessons, the labs and the glossary. */
import { existsSync, realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { LessonError } from '../components/kit/define/lesson-error.ts';
import { quoted } from '../components/kit/words/quoted.ts';
import { filesIn } from './glob.ts';
import { foldersNamed, GLOSSARY_FILE, patternsFor, SHIPPED_TERMS, type Shipped } from './files.ts';
import { OPTIONS, type Options } from './options.ts';
import { PACKAGE_ROOT } from './package-root.ts';

export type Choice = Pick<Options, 'cases' | 'primers'>;

/** Each record maps a key of `Files` to a file of the package. */
export interface Shipment {
  shipped?: Shipped;
  texts: Record<string, string>;
  modules: Record<string, string>;
}

function chosenFrom(collection: keyof Choice, wanted: Choice['cases']): Shipped {
  const all = filesIn(PACKAGE_ROOT, `content/${collection}/*/index.mdx`).map(posix.dirname);
  const slugs = all.map((folder) => posix.basename(folder));
  const chosen = wanted === 'all' ? slugs : wanted === 'none' ? [] : wanted;
  const unknown = chosen.filter((slug) => !slugs.includes(slug));
  if (unknown.length > 0)
    throw new LessonError(
      OPTIONS,
      `${collection}: Unwound has no ${quoted(unknown)}. It has ${quoted(slugs)}.`,
    );
  const isChosen = (folder: string): boolean => chosen.includes(posix.basename(folder));
  return { included: all.filter(isChosen), omitted: all.filter((folder) => !isChosen(folder)) };
}

/** Empty in Unwound's own clone, where all of it is the site's own. */
export function shipmentFor(root: string, { cases, primers }: Choice): Shipment {
  if (realpathSync(root) === realpathSync(PACKAGE_ROOT)) return { texts: {}, modules: {} };
  const parts = [chosenFrom('cases', cases), chosenFrom('primers', primers)];
  const has = (folder: string): boolean => existsSync(join(root, folder, 'index.mdx'));
  const chosen = parts.flatMap((part) => part.included);
  const included = chosen.filter((folder) => !foldersNamed(posix.basename(folder)).some(has));
  const omitted = parts
    .flatMap((part) => [...part.included, ...part.omitted])
    .filter((folder) => !included.includes(folder) && !has(folder));

  const located = (files: string[], prefix = ''): Record<string, string> =>
    Object.fromEntries(files.map((file) => [prefix + file, join(PACKAGE_ROOT, file)]));
  const { texts, modules } = patternsFor(included);
  const terms = filesIn(PACKAGE_ROOT, [GLOSSARY_FILE, 'content/*/*/terms.ts']);
  const code = filesIn(PACKAGE_ROOT, modules).filter((file) => !terms.includes(file));
  return {
    shipped: { included, omitted },
    texts: located(filesIn(PACKAGE_ROOT, texts)),
    modules: { ...located(code), ...located(terms, SHIPPED_TERMS) },
  };
}
