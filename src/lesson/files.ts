import { LABS_FOLDER, RECORDING_FILE, SOURCE_FILES } from '../components/kit/labs/recording.ts';

/** The lessons' files, by their paths from the site's root. Vite or the disk provides them. */
export interface Files {
  texts: Record<string, string>;
  modules: Record<string, () => Promise<Module>>;
  /** Given in a team's casebook, and not in Unwound's own clone. */
  shipped?: Shipped;
}

/** The folders of Unwound's own lessons: those that a casebook shows, and those that it lacks. */
export interface Shipped {
  included: string[];
  omitted: string[];
}

export interface Module {
  default?: unknown;
}

export const COLLECTIONS = ['cases', 'primers', 'pages'] as const;
export const EVERY_FOLDER = foldersNamed('*');
export const GLOSSARY_FILE = 'content/glossary.ts';
/** Goes before the keys of Unwound's files of terms in a casebook, which may have its own. */
export const SHIPPED_TERMS = 'unwound/';
/** Holds several figures, by id. */
export const FIGURES_FILE = 'figures.ts';
const LAB_FILES = [RECORDING_FILE, ...SOURCE_FILES, 'fix.patch'].map(
  (name) => `${LABS_FOLDER}/*/${name}`,
);

/** Where a folder of this name would be, in each collection. */
export function foldersNamed(name: string): string[] {
  return COLLECTIONS.map((collection) => `content/${collection}/${name}`);
}

/** Glob patterns for every file that the loader may read in these folders. */
export function patternsFor(folders: string[]): Record<'texts' | 'modules', string[]> {
  const inEach = (...names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => `${folder}/${name}`));
  return {
    texts: [...inEach('index.mdx', '*.txt'), ...LAB_FILES],
    modules: [
      GLOSSARY_FILE,
      ...inEach('model.ts', FIGURES_FILE, 'figures/*.ts', 'teach.ts', 'terms.ts'),
    ],
  };
}

/** Whether a path of the site, such as `/primers/linux-oops/#top`, is in a lesson that it leaves out. */
export function isOmitted({ shipped }: Pick<Files, 'shipped'>, path: string): boolean {
  const page = `content${path.replace(/[?#].*/, '')}/`;
  return shipped?.omitted.some((folder) => page.startsWith(`${folder}/`)) ?? false;
}
