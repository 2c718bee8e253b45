import { expect, test } from 'vitest';
import { versionsOf } from '../../components/kit/verdicts/versions.ts';
import { filesOnDisk } from '../../lesson/disk.ts';
import { publishedFolders } from '../../lesson/draft.ts';
import { loadFolder } from '../../lesson/load.ts';
import { defineModel } from '../../model/index.ts';
import { phoneAdvice } from './phone.ts';

test('a long line that only a fix adds is named, as is a long label', () => {
  const line = { id: 'wait', code: 'x'.repeat(39), label: 'y'.repeat(15) };
  const model = defineModel({
    lanes: { a: 'A' },
    changes: ['wait'],
    simplifications: [],
    build: (_, has) => ({
      state: {},
      threads: [
        { id: 'a', lines: [{ id: 'go', code: 'go();', label: 'go' }, has('wait') && line] },
      ],
    }),
  });
  expect(phoneAdvice(model, [{ fix: 'wait', changes: ['wait'] }])).toEqual([
    `The line "${line.code}" has 39 characters, and 38 fit a phone.`,
    `The label "${line.label}" has 15 characters, and 14 fit a phone.`,
  ]);
});

const files = filesOnDisk(`${import.meta.dirname}/../../..`);
const modelled = publishedFolders(files).filter((path) => `${path}/model.ts` in files.modules);

test.each(modelled)('the model of %s fits a phone', async (path) => {
  const { model, figures } = await loadFolder(files, path);
  const singly = (model.changes ?? []).map((change) => ({ changes: [change] }));
  expect(phoneAdvice(model, [...versionsOf(model, figures), ...singly])).toEqual([]);
});
