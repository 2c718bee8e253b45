import { LABS_FOLDER, RECORDING_FILE, SOURCE_FILES } from '../components/kit/labs/recording.ts';

/** The lessons' files, by their paths from the site's root. Vite or the disk provides them. */
export interface Files {
  texts: Record<string, string>;
  modules: Record<string, () => Promise<Module>>;
}

export interface Module {
  default?: unknown;
}

export const COLLECTIONS = ['cases', 'primers', 'pages'] as const;
export const EVERY_FOLDER = foldersNamed('*');
export const GLOSSARY_FILE = 'content/glossary.ts';
const LAB_FILES = [RECORDING_FILE, ...SOURCE_FILES, 'fix.patch'].map(
  (name) => `${LABS_FOLDER}/*/${name}`,
);

/** Where a folder of this name would be, in each collection. */
export function foldersNamed(name: string): string[] {
  return COLLECTIONS.map((collection) => `content/${collection}/${name}`);
}

/** Glob patterns for every file that the loader may read in these folders. */
export function patternsFor(folders: string[]): Record<keyof Files, string[]> {
  const inEach = (...names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => `${folder}/${name}`));
  return {
    texts: [...inEach('index.mdx', '*.txt'), ...LAB_FILES],
    modules: [GLOSSARY_FILE, ...inEach('model.ts', 'figures/*.ts', 'teach.ts', 'terms.ts')],
  };
}
