import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import { LOCAL_ORIGIN } from './src/cli/relocate.ts';
import { unwound } from './src/site/integration.ts';

const { SITE_URL, BASE_PATH, OUT_DIR, DRAFTS } = process.env;

export default defineConfig({
  site: SITE_URL || LOCAL_ORIGIN,
  base: BASE_PATH || undefined,
  outDir: OUT_DIR || undefined,
  integrations: [unwound({ buildDrafts: DRAFTS === '1', isPublic: Boolean(SITE_URL) }), mdx()],
  // The default drops the space at a line break beside an inline tag.
  compressHTML: true,
  markdown: { syntaxHighlight: false },
  build: { inlineStylesheets: 'always' },
  devToolbar: { enabled: false },
});
