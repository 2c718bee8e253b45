import { defineConfig } from 'astro/config';
import unwound from './src/site/integration.ts';

export default defineConfig({
  // The integration adds the routes in src/pages, so Astro must not find them as well.
  srcDir: 'site',
  integrations: [
    unwound({
      title: 'Unwound',
      footer: 'Real crashes, taken apart. An analysis is model-written unless it names its author.',
      licence: 'MIT',
    }),
  ],
});
