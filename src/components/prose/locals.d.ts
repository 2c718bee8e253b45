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
    /** C on the page is the author's own sketch. In a note it may be pasted from the real source. */
    hasSketches: boolean;
    /** How many terms the page has defined, to give each popup an id. */
    termCount?: number;
  }
}
