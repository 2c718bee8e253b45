import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const BROWSER_GLOBALS = `window self globalThis document navigator location history localStorage
  sessionStorage fetch customElements matchMedia getComputedStyle requestAnimationFrame
  addEventListener dispatchEvent postMessage DOMParser Node Element HTMLElement SVGElement Worker`;

export default defineConfig(
  globalIgnores(['.astro', '.node', 'dist', 'lib', 'playwright-report', 'shots', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      // The type check knows every global, Astro's included.
      'no-undef': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,astro}'],
    ignores: ['**/*.test.ts', 'tests/**', 'snapshots/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/{components,features,exports}/**'],
    ignores: ['src/features/reader/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['scrollIntoView', 'reportValidity'].map((property) => ({
          property,
          message: "This also scrolls the page around a lesson's frame. Use kit/page/scroll.ts.",
        })),
      ],
    },
  },
  {
    files: ['src/{crash,model}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...BROWSER_GLOBALS.split(/\s+/).map((name) => ({
          name,
          message: 'crash/ and model/ also run in Node and in workers, so they use no DOM.',
        })),
      ],
    },
  },
);
