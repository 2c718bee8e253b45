import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { driverOf, labNamed } from './catalogue.ts';
import { copyOf } from './copy.ts';

const lab = labNamed('mixer');
const EDIT = '/* café */\nint mine;\n';

test.each([
  ['plainly', Buffer.from(EDIT)],
  ['with a byte-order mark and CRLF', Buffer.from(`\ufeff${EDIT.replaceAll('\n', '\r\n')}`)],
  ['as UTF-16', Buffer.from(`\ufeff${EDIT}`, 'utf16le')],
])("a learner's edit, saved %s, is what runs and is never overwritten", (_, bytes) => {
  using root = mkdtempDisposableSync(join(tmpdir(), 'copy-'));
  const { file, driver } = copyOf(lab, root.path);
  expect([file, driver]).toEqual(['my-labs/mixer/driver.c', driverOf(lab)]);

  writeFileSync(join(root.path, file), bytes);
  expect(copyOf(lab, root.path).driver).toBe(EDIT);
  expect(readFileSync(join(root.path, file))).toEqual(bytes);
});
