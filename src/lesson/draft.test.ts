import { expect, it } from 'vitest';
import { isDraft } from './draft.ts';

it.each([
  ['---\ndraft: true\n---\n', true],
  ['\ufeff---\r\ntitle: [\r\n"draft" : True # soon\r\n---\r\n', true],
  ['---\ndraft: yes\n', true],
  ['---\n{ title: A, draft: true }\n---\n', true],
  ['---\nquestion: |\n  ---\ndraft: true\n---\n', true],
  ['---\r\ndraft: false # at last\r\n---\r\n', false],
  ['---\n# draft: true\n---\ndraft: true\n', false],
])('%j is a draft: %s', (mdx, draft) => {
  expect(isDraft(mdx)).toBe(draft);
});
