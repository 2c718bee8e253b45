// Made by `virtual-modules.ts`. Each record is keyed by file, such as `content/cases/my-crash/model.ts`.

declare module 'virtual:lessons' {
  export const settings: import('../lesson/options.ts').Options & {
    withDrafts: boolean;
    isPublic: boolean;
    pictureCache: string;
  };
  export const files: import('../lesson/files.ts').Files;
  export const pages: Record<string, () => Promise<import('astro').MDXInstance<object>>>;
  export const modelScripts: Record<string, () => Promise<string>>;
}

declare module 'virtual:lessons/models' {
  const models: Record<string, () => Promise<import('../model/index.ts').Model>>;
  export default models;
}

/** The file and all that it imports, as the text of one classic script. See `bundle/classic.ts`. */
declare module '*?classic' {
  const script: string;
  export default script;
}
