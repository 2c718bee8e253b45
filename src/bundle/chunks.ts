/** How the site's own scripts are cut up, so that a page's first load stays in its budget. */
import type { ViteUserConfig } from 'astro';

/** Nearly every page comes to use these, and they compress far better as one file. */
const SMALL_PARTS =
  /[\\/](drawing[\\/](arrow|placement|text|glyph-widths)|words[\\/]counted|page[\\/]dom)\.ts$|[\\/]d3-array[\\/]/;

export const CHUNKS: ViteUserConfig = {
  environments: {
    client: {
      build: {
        rolldownOptions: {
          output: { codeSplitting: { groups: [{ name: 'parts', test: SMALL_PARTS }] } },
        },
      },
    },
  },
};
