import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { axeFaults } from '../src/audit/axe.ts';
import { faultsIn } from '../src/audit/layout-faults.ts';
import { SCREENS } from '../src/audit/screens.ts';
import { wake } from '../src/audit/visit.ts';
import { download, unzipInto } from './support/downloads.ts';
import { layoutShifts } from './support/loading.ts';
import { Player } from './support/player.ts';
import { BUGCHECK, HUNG_TASK, OOPS, Reader } from './support/reader.ts';
import { expect, test } from './support/test.ts';

function fixture(name: string): string {
  return readFileSync(new URL(`../src/crash/fixtures/${name}.txt`, import.meta.url), 'utf8');
}

test('a pasted crash is stepped and saved with no request, and the saved page steps', async ({
  page,
}) => {
  const kit = page.waitForResponse(/kit\.js/);
  const reader = await Reader.open(page);
  await (await kit).finished();
  const requests: string[] = [];
  page.context().on('request', (request) => {
    if (request.url().startsWith('http')) requests.push(request.url());
  });

  await reader.paste(BUGCHECK);
  const player = await reader.player();
  await expect(player.caption).toContainText('KeBugCheckEx, only reports');
  await player.button('Next').click();
  await player.button('Next').click();
  await expect(player.caption).toContainText('00001008 + 0x140 = 00001148');
  await player.button('Next').click();
  await expect(player.caption).toContainText('The fault was in PourWater');
  await expect(page.locator('.proofs')).toContainText('0x18');
  await expect(page.locator('.proofs a').first()).toHaveAttribute('href', /\/(cases|primers)\//);
  expect(readFileSync(await reader.save('SVG'), 'utf8')).toContain('faulted here');

  await page.goto(pathToFileURL(await reader.save('HTML')).href);
  const first = await (await reader.player()).snapshot();
  await player.button('Next').click();
  await player.settle(2);
  expect(await player.snapshot()).not.toEqual(first);
  await expect(page.locator('.proofs')).toContainText('0x18');
  await page.locator('#dump .field').first().click();
  await expect(page.locator('.popup:popover-open')).toBeVisible();
  expect(requests).toEqual([]);
});

test('markup and escapes stay inert in the page and in both saved files', async ({ page }) => {
  const bait = '</script></title><img/src=x/onerror=alert(1)>';
  const reader = await Reader.open(page);
  await reader.paste(
    BUGCHECK.replace('PourWater', 'Pour<img>`[a]{b}')
      .replace('memory referenced', `${bait} [a]{b} \x1b[31mred\x1b]0;title\x07`)
      .concat(bait),
  );
  await reader.player();
  const files = [await reader.save('SVG'), await reader.save('HTML')];
  for (const file of [null, ...files]) {
    if (file) await page.goto(pathToFileURL(file).href);
    await expect(page.locator('img, parsererror')).toHaveCount(0);
    const text = await page.locator(':root').textContent();
    expect(text).toContain('Pour<img>');
    expect(text).not.toContain('\x1b');
  }
  await expect(page.locator('#dump')).toContainText(bait);
});

test('each kind of bad input is named, with a way forward', async ({ page }) => {
  const reader = await Reader.open(page);
  const alert = page.getByRole('alert');
  await page.getByRole('button', { name: 'Read it' }).click();
  await expect(alert).toContainText(/empty.*!analyze -v/);
  await reader.paste('Dear all, the kettle is broken.');
  await expect(alert).toContainText(/Dear all.*holds no crash/);
  await reader.drop('MEMORY.DMP', Buffer.from('PAGEDU64'), 60e6);
  await expect(alert).toContainText(/MEMORY\.DMP.*binary Windows crash dump.*WinDbg/);
  await reader.drop('vmcore', Buffer.from('\x7fELF'), 100);
  await expect(alert).toContainText(/vmcore-dmesg/);
  await reader.drop('huge.log', Buffer.from(OOPS.repeat(10)), 51e6);
  await expect(alert).toContainText(/over 50 MB.*cut out/);

  await reader.paste(OOPS.replace('? old_brew+0x10/0x20', 'old_br#w+0x1?/0x'));
  await expect(page.locator('.unread')).toContainText('Line 8 old_br#w');
  await expect(alert).toBeEmpty();
});

test('a dropped UTF-16 log offers each of its crashes, and a hung task has no fault', async ({
  page,
}) => {
  const reader = await Reader.open(page);
  await reader.drop('dmesg.txt', Buffer.from(`\ufeff${OOPS}${HUNG_TASK}`, 'utf16le'));
  const player = await reader.player();
  await expect(player.caption).toContainText('The fault was in pour_water');
  await page.getByRole('radio', { name: 'Hung task' }).click();
  await expect(player.caption).toContainText('The newest call is __schedule');
  await expect(player.picture).not.toContainText('fault');
});

test('a 10 MB paste with a very deep stack stays out of the page', async ({ page }) => {
  const deep = OOPS.replace(/.*boil.*\n/, (row) => row.repeat(3000));
  const reader = await Reader.open(page);
  await reader.paste('[    1.000000] usb 1-1: new high-speed device\n'.repeat(220_000) + deep);
  await expect((await reader.player()).figure).toContainText('the newest 120 of 3,003 frames');
  await expect(page.getByLabel('Crash text')).toHaveValue('');
  await expect(page.locator('#report')).not.toContainText('high-speed');
});

test('every example can be read in the course zip, from a file', async ({ page }) => {
  const folder = test.info().outputPath('course');
  unzipInto(folder, download('course.zip'));
  await page.goto(pathToFileURL(join(folder, 'read/index.html')).href);
  const examples = await page.locator('[data-example]').all();
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    await example.click();
    await expect(page.getByRole('status')).toContainText('Found');
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says what it needs', async ({ page }) => {
    await page.goto('./read/');
    await expect(page.locator('noscript p')).toBeVisible();
    await expect(page.getByLabel('Crash text').filter({ visible: false })).toHaveCount(1);
  });
});

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    test('the page does not shift as it loads', async ({ page }) => {
      expect(await layoutShifts(page, '/read/', 'late')).toEqual([]);
    });

    test('a hang has arrows only where its text states owners, also once saved', async ({
      page,
    }) => {
      const reader = await Reader.open(page);
      const waits = new Player(page, 'waits');
      const arrows = waits.picture.locator('[data-key^="arrow-"]');
      await reader.paste(fixture('linux/hung-tasks'));
      await expect(page.getByRole('heading', { name: '2 hung tasks' })).toBeVisible();
      await expect(waits.picture).toContainText(/tea.*urn_fill.*kworker\/1:0.*flush_work/);
      await expect(arrows).toHaveCount(0);
      await expect(page.locator('.proofs a[href*="nouveau-hotplug-hang"]')).toBeVisible();
      await expect(page.locator('.proofs a[href*="linux-oops"]')).toHaveCount(0);

      await page.getByRole('button', { name: 'Clear' }).click();
      await reader.paste(fixture('windows/locks'));
      await expect(waits.caption).toContainText('a circle of 2, with 2 bystanders');
      await wake(waits.root);
      expect(await faultsIn(page.locator('body'))).toEqual([]);
      expect(await axeFaults(page)).toEqual([]);
      await page.goto(pathToFileURL(await reader.save('HTML')).href);
      await wake(waits.root);
      await expect(waits.picture.getByText(/bystander/)).toHaveCount(2);
      await expect(arrows).not.toHaveCount(0);
      await expect(page.locator('#dump')).toContainText('ffffb0000000a080-01<*>');
    });

    test('a result with a long C++ name is legible and accessible', async ({ page }) => {
      const name = `Pot<${'std::pair<Leaf,Water>,'.repeat(20)}Cup>::${'Pour'.repeat(30)}`;
      const reader = await Reader.open(page);
      await reader.paste(BUGCHECK.replace('PourWater', name) + BUGCHECK);
      const player = await reader.player();
      for await (const { label } of player.walk('unwind')) {
        expect(await faultsIn(page.locator('body')), label).toEqual([]);
      }
      expect(await axeFaults(page)).toEqual([]);
    });
  });
}
