import { expect, test } from 'vitest';
import { toyScene } from '../kit/define/test-support.ts';
import { suspects } from './index.ts';
import { renderSuspects } from './render.ts';

function rendered(...verdicts) {
  const all = verdicts.map((verdict, at) => [
    `s${at}`,
    { name: 'It.', for: 'Yes.', against: 'No.', verdict },
  ]);
  const scene = toyScene(suspects({ question: 'Why?', suspects: Object.fromEntries(all) }));
  return renderSuspects('suspects', scene).markup;
}

test('a possible guess is told that another fits better only if one does', () => {
  expect(rendered('possible', 'favoured', 'ruled out')).toContain('another fits better');
  expect(rendered('possible', 'possible', 'ruled out')).not.toContain('another fits better');
});

test('two favourites are refused, and so is a line-up with none left', () => {
  expect(() => rendered('favoured', 'confirmed', 'possible')).toThrow('at most one');
  expect(() => rendered('ruled out', 'ruled out', 'ruled out')).toThrow('not all ruled out');
});
