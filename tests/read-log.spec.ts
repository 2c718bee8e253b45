// `/read/` on whole logs: what is saved, how crashes are listed, and what survives a visit to a lesson.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { axeFaults } from '../src/audit/axe.ts';
import { faultsIn } from '../src/audit/layout-faults.ts';
import { download, unzipInto } from './support/downloads.ts';
import { BUGCHECK, HUNG_TASK, OOPS, Reader } from './support/reader.ts';
import { expect, test } from './support/test.ts';

const OWN = [
  'BUG: kernel NULL pointer dereference, address: 0000000000000018',
  '#PF: supervisor read access in kernel mode',
  '#PF: error_code(0x0000) - not-present page',
  'PGD 0 P4D 0',
  'Oops: 0000 [#1] PREEMPT SMP NOPTI',
  'CPU: 1 PID: 7 Comm: tea Tainted: G        W          6.1.0 #1',
  'Hardware name: Teapot Mark II, BIOS 1.2 01/02/2020',
  'Workqueue: events boil [kettle]',
  'RIP: 0010:pour_water+0x12/0x40 [kettle]',
  `Code: ${'90 '.repeat(90)}<48> 8b 47 18 c3`,
  'RSP: 0018:ffffa00000013e48 EFLAGS: 00010246',
  'RAX: 0000000000000001 RBX: ffff888000001000 RCX: 0000000000000002',
  'RDX: 0000000000000003 RSI: 0000000000000004 RDI: 0000000000000000',
  'Call Trace:',
  ' <TASK>',
  ...Array.from({ length: 20 }, (_, depth) => ` boil_${depth}+0x31/0x90 [kettle]`),
  ' kthread+0xe9/0x110',
  ' </TASK>',
  'Modules linked in: kettle spout',
  'CR2: 0000000000000018',
  '---[ end trace 0000000000000000 ]---',
];

/** Every line that is not the crash's own holds this word, and so does the name of the host. */
const PRIVATE = 'hushed';
const PROGRAMS = [
  'sshd[811]: Accepted publickey for hushed from 192.0.2.7 port 50022 ssh2',
  'CRON[902]: (hushed) CMD (/home/hushed/backup.sh)',
  'sudo:   hushed : TTY=pts/0 ; PWD=/root ; USER=root ; COMMAND=/bin/ls',
];
const KERNEL = [
  '[UFW BLOCK] IN=hushed0 OUT= SRC=198.51.100.9 DST=192.0.2.1 LEN=40 PROTO=TCP SPT=4 DPT=23',
  'audit: type=1400 audit(1700000000.123:45): apparmor="DENIED" name="/home/hushed/diary"',
  'usb 1-1: SerialNumber: hushed77',
];

function warning(place: string, caller: string): string[] {
  return [
    '------------[ cut here ]------------',
    `WARNING: CPU: 0 PID: 9 at drivers/${place} check_lid+0x10/0x80`,
    'CPU: 0 PID: 9 Comm: cosy Not tainted 6.1.0 #1',
    'Call Trace:',
    ` ${caller}+0x20/0x90`,
    ' kthread+0xe9/0x110',
    '---[ end trace 0000000000000000 ]---',
  ];
}

function busyLog(): string {
  const kernel = (text: string): string => `kernel: [   12.000001] ${text}`;
  const chatter = [...PROGRAMS, ...KERNEL.map(kernel)];
  const other = warning('hushed.c:4', 'hushed_caller').toSpliced(5, 0, ' hushed#x+0x1?/0x');
  const crash = OWN.flatMap((text, at) => [kernel(text), chatter[at % chatter.length]]);
  return [...other.map(kernel), ...chatter, ...crash, ...chatter, ...other.map(kernel)]
    .map((line) => `Mar  4 09:15:02 hushed-host ${line}\n`)
    .join('');
}

/** The lines as they are seen, which leaves out whatever is folded or hidden. */
async function linesOnShow(page: Page): Promise<string[]> {
  return (await page.locator('#dump samp').allInnerTexts()).map(squeezed);
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, '');
}

function file(name: string, text: string): { name: string; mimeType: string; buffer: Buffer } {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
}

test.use({ viewport: { width: 360, height: 640 } });

test('a crash saved out of a busy log holds all of its own lines and no other', async ({
  page,
}) => {
  const reader = await Reader.open(page);
  await page
    .locator('[type="file"]')
    .setInputFiles([file('hushed.log', busyLog()), file('hushed.txt', HUNG_TASK)]);
  await reader.player();
  expect(await linesOnShow(page)).toEqual(OWN.map(squeezed));
  await expect(page.locator('#report details')).toHaveCount(0);

  const [svg, html] = [await reader.save('SVG'), await reader.save('HTML')];
  for (const path of [svg, html]) {
    const saved = readFileSync(path, 'utf8');
    expect(saved).toContain('pour_water');
    for (const word of [PRIVATE, 'check_lid', 'wait_for_kettle'])
      expect(`${path} ${saved}`.includes(word), word).toBe(false);
  }
  const kept = await page.evaluate(() => [...history.state.packed]);
  const keptText = gunzipSync(Buffer.from(kept)).toString();
  expect(keptText).toContain('pour_water');
  expect(keptText).not.toMatch(/sshd|CRON|sudo|hushed-host/);

  await page.goto(pathToFileURL(html).href);
  expect(await linesOnShow(page)).toEqual(OWN.map(squeezed));
});

test('several files are listed together, repeats as one, and the first fatal crash opens', async ({
  page,
}) => {
  const stamped = (lines: string[], second: number): string =>
    lines.map((line) => `[${second}.000000] ${line}\n`).join('');
  const flood = (placeOf: (at: number) => string): string =>
    Array.from({ length: 250 }, (_, at) => stamped(warning(placeOf(at), 'stir'), at + 1)).join('');
  const reader = await Reader.open(page);
  await page.locator('[type="file"]').setInputFiles([
    file(
      'same.log',
      flood(() => 'lid.c:4'),
    ),
    file('letter.txt', 'Dear all, the kettle is broken.'),
    file('different.log', flood((at) => `lid.c:${at}`) + OOPS),
    file('both.txt', `${HUNG_TASK}\n${BUGCHECK}`),
  ]);
  await reader.player();
  await expect(page.getByRole('alert')).toContainText(/letter\.txt.*holds no crash/);
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName(
    /Oops in pour_water.*12\.000001 s · task tea.*different\.log/,
  );
  await page.locator('.crash-list').scrollIntoViewIfNeeded();
  await expect(page.getByRole('radio', { checked: true })).toBeInViewport();
  await expect(page.getByRole('radio', { name: /both\.txt/ })).toHaveCount(2);

  await page.getByLabel('Crashes listed').selectOption({ index: 0 });
  await expect(page.getByRole('radio').first()).toHaveAccessibleName(
    /250 times.*1\.000000 s to 250\.000000 s · task cosy.*same\.log/,
  );
  await page.getByLabel('Choose a repeat').selectOption({ index: 41 });
  await expect(page.locator('.report-head')).toContainText('42.000000 s');
  await page.getByRole('radio').first().press('ArrowDown');
  await expect(page.locator('#dump')).toContainText('lid.c:0');
  await expect(page.getByRole('radio').nth(1)).toBeFocused();
  await reader.player();
  expect(await faultsIn(page.locator('#report'))).toEqual([]);
  expect(await axeFaults(page)).toEqual([]);
});

test('in the course zip, the result of a large log is there again after a lesson', async ({
  page,
}) => {
  const folder = test.info().outputPath('course');
  unzipInto(folder, download('course.zip'));
  await page.goto(pathToFileURL(join(folder, 'read/index.html')).href);
  const noise = Array.from({ length: 150_000 }, (_, at) => `[1.000000] usb: hushed ${at * 7919}\n`);
  const text =
    noise.join('').repeat(2) + OOPS + BUGCHECK + BUGCHECK.slice(BUGCHECK.indexOf('STACK'));
  await page.locator('[type="file"]').setInputFiles(file('big.log', text));
  await page.getByRole('radio', { name: 'Bugcheck' }).click();
  await page.getByLabel('Choose a stack').selectOption({ index: 1 });
  await expect(page.locator('option[value="1"][selected]')).toBeAttached();
  const player = await new Reader(page).player();
  await player.button('Next').click();
  await player.settle(2);
  const before = await page.locator('#report').innerText();
  // A page with this mark would have come from the back/forward cache.
  await page.evaluate(() => document.body.setAttribute('data-old', ''));

  const lesson = page.locator('.proofs a').first();
  await lesson.click();
  await page.waitForURL(/\/(cases|primers)\//);
  await page.goBack();
  await expect(lesson).toBeInViewport();
  await expect(page.locator('[data-old]')).toHaveCount(0);
  await new Reader(page).player();
  expect((await page.locator('#report').innerText()).replace(/Step 2 of \d+\. .*\n*/g, '')).toBe(
    before.replace(/Step 2 of \d+\. .*\n*/g, ''),
  );
  const stored = async (): Promise<unknown[]> => [
    ...Object.values(localStorage),
    ...Object.values(sessionStorage),
    ...(await indexedDB.databases()),
  ];
  expect(await page.evaluate(stored)).toEqual([]);

  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(page.locator('#report')).toBeEmpty();
  expect(await page.evaluate(() => history.state)).toBeNull();
});

test('where the browser will not keep the result, a lesson opens beside it', async ({ page }) => {
  await page.addInitScript(() => {
    history.replaceState = (state) => {
      if (state) throw new DOMException('Too large', 'DataCloneError');
    };
  });
  await (await Reader.open(page)).paste(OOPS);
  const opened = page.context().waitForEvent('page');
  await page.locator('.proofs a').first().click();
  await expect(await opened).toHaveURL(/\/(cases|primers)\//);
  await expect(page.locator('.report-head')).toContainText('Oops');
});
