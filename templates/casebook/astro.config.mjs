import { defineConfig } from 'astro/config';
import unwound from 'unwound/astro';

export default defineConfig({
  integrations: [
    unwound({
      __OPTIONS__,
    }),
  ],
});
