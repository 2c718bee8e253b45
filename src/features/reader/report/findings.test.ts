import { expect, test } from 'vitest';
import type { Finding } from '../../../crash/index.ts';
import { renderFindings } from './findings.ts';

const PROOF: Finding = {
  kind: 'warning',
  incident: 0,
  statement: 'Settled.',
  working: [],
  next: null,
};

test('a lead stands under its own heading, never under what the text proves', () => {
  const lead: Finding = { ...PROOF, statement: 'Suggested.', lead: true };
  expect(renderFindings([lead, PROOF], []).markup).toMatch(/proves.*Settled.*Leads.*Suggested/);
  expect(renderFindings([lead], []).markup).not.toContain('proves');
});

test('a quoted line stays text', () => {
  const { markup } = renderFindings([{ ...PROOF, quote: ['<b> `a` **b** [c]{d}'] }], []);
  expect(markup).toContain('&lt;b&gt; `a` **b** [c]{d}');
});
