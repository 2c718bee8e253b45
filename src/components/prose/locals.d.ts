declare namespace App {
  /** What a page hands to the tags of its MDX. */
  interface Locals {
    lesson: {
      path: string;
      slug: string;
      scenes: Record<string, import('../registry/scene.ts').Scene>;
    };
    terms: import('./terms.ts').Term[];
    /** Whether a path of the site is in one of Unwound's lessons that this casebook leaves out. */
    isOmitted(path: string): boolean;
    /** How many terms the page has defined, to give each popup an id. */
    termCount?: number;
  }
}
