import type { FrameLocator, Page } from '@playwright/test';
import { axeFaults } from '../src/audit/axe.ts';
import { fitFaults, settled } from '../src/audit/fit.ts';
import { Playground } from '../src/audit/playground.ts';
import { discoverPages, isCasePage } from './support/discover.ts';
import { embedOfKind, test } from './support/embeds.ts';
import { expect } from './support/test.ts';

const SANDBOXED = 'sandbox="allow-scripts" src';
const timeline = embedOfKind('timeline');
const playground = embedOfKind('playground');

async function expectStep(frame: FrameLocator | Page, step: number): Promise<void> {
  await expect(frame.locator('unwound-player')).toHaveAttribute('data-step', String(step));
}

for (const [name, attributes] of Object.entries({ 'cross-origin': 'src', sandboxed: SANDBOXED })) {
  test.describe(`in a ${name} frame`, () => {
    test('a figure steps by button and by clicker, in its own fonts', async ({ page, host }) => {
      const frame = await host.open(host.frame(`${timeline}?step=2`, attributes));
      const figure = frame.locator('[data-figure]');
      const picture = figure.locator('svg[data-live]').filter({ visible: true });
      await settled(figure);
      await expectStep(frame, 2);
      const second = await picture.innerHTML();
      await frame.getByRole('button', { name: 'Next' }).click();
      await expectStep(frame, 3);
      expect(await picture.innerHTML()).not.toBe(second);
      const presses = { PageDown: 4, ArrowLeft: 3, PageUp: 2, Space: 3 };
      for (const [key, step] of Object.entries(presses)) {
        await page.keyboard.press(key);
        await expectStep(frame, step);
      }
      const fonts = await figure.evaluate(() => [...document.fonts].map(({ status }) => status));
      expect(fonts).toContain('loaded');
      await expect(frame.locator('.credit a')).toHaveAttribute('href', /\/\?step=3#/);
      await expect(frame.getByText('Full screen').filter({ visible: false })).toHaveCount(1);
    });

    test('a playground can be crashed', async ({ host }) => {
      const frame = await host.open(host.frame(playground, attributes));
      await (await new Playground(frame.locator('[data-figure]')).wake()).crashByHints();
    });
  });
}

test('the credit opens the lesson at the same step', async ({ page, host }) => {
  const frame = await host.open(host.frame(`${timeline}?step=2`));
  const opened = page.context().waitForEvent('page');
  await frame.locator('.credit a').click();
  const player = (await opened).locator(':target unwound-player');
  await expect(player).toHaveAttribute('data-step', '2');
});

test('the credit shows its address where a sandbox forbids a new tab', async ({
  host,
  siteUrl,
  trouble,
}) => {
  const frame = await host.open(host.frame(timeline, SANDBOXED));
  await frame.locator('.credit a').click();
  await expect(frame.locator('.credit')).toContainText(`${siteUrl}cases/`);
  // The browser logs its refusal, and there is no way to ask beforehand.
  await expect.poll(() => trouble.join()).toContain('allow-popups');
  trouble.splice(
    trouble.findIndex((each) => each.includes('allow-popups')),
    1,
  );
});

test('a good step and theme are used, and bad ones fall back', async ({ page }) => {
  const paper = () => page.locator('body').evaluate((body) => getComputedStyle(body).background);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`.${timeline}`);
  const dark = await paper();
  await page.goto(`.${timeline}?step=3&theme=light`);
  await expectStep(page, 3);
  expect(await paper()).not.toBe(dark);
  expect(await axeFaults(page)).toEqual([]);
  for (const bad of ['0', '999', '1.5', '%3Cb%3E']) {
    await page.goto(`.${timeline}?step=${bad}&theme=${bad}&view=${bad}`);
    await settled(page.locator('[data-figure]'));
    await expectStep(page, 1);
    expect(await paper()).toBe(dark);
  }
});

test('the height is told in the dialects of Canvas, H5P and WordPress', async ({ page, host }) => {
  const listen = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`;
  await host.open(listen + host.frame(`${timeline}#?secret=a1B2c3D4e5`, SANDBOXED));
  const heard = () => page.evaluate<{ height?: number }[]>('heard');
  await expect.poll(heard).toContainEqual(expect.objectContaining({ message: 'height' }));
  const height = (await heard())[0]?.height;
  expect(height).toBeGreaterThan(200);
  expect(await heard()).toEqual(
    expect.arrayContaining([
      { subject: 'lti.frameResize', height },
      { context: 'h5p', action: 'resize', scrollHeight: height },
      { message: 'height', value: height, secret: 'a1B2c3D4e5' },
    ]),
  );
});

for (const path of [embedOfKind('stack'), playground]) {
  test(`resize.js gives ${path} the height it needs at any width`, async ({
    page,
    host,
    siteUrl,
  }) => {
    const frame = await host.open(host.frame(path, SANDBOXED));
    const figure = frame.locator('[data-figure]');
    const iframe = page.locator('iframe');
    await settled(figure);
    // Added late, it has missed the frame's first message.
    await page.addScriptTag({ url: `${siteUrl}embed/resize.js` });
    await expect(iframe).toHaveAttribute('style', /height/);
    for (const width of [360, 660, 1100]) {
      await iframe.evaluate((element: HTMLIFrameElement, width) => {
        Object.assign(element.style, { width: `${width}px`, height: '' });
      }, width);
      await expect(iframe).toHaveAttribute('style', /height/);
      await expect.poll(() => fitFaults(figure), `at ${width} px`).toEqual([]);
    }
  });
}

test('a case offers oEmbed and a preview picture', async ({ page, siteUrl, host }) => {
  const local = (address: string | null) => new URL(new URL(address ?? '').pathname, siteUrl).href;
  await page.goto(`.${discoverPages().find(isCasePage)?.path}`);
  const title = await page.locator('h1').innerText();
  const picture = await page.locator('[property="og:image"]').getAttribute('content');
  expect(picture).toContain(`/${page.url().split('/').at(-2)}.png`);
  await expect(await page.request.get(local(picture))).toBeOK();

  const link = await page.locator('[type="application/json+oembed"]').getAttribute('href');
  const reply = (await (await page.request.get(local(link))).json()) as { html: string };
  expect(reply).toMatchObject({ version: '1.0', type: 'rich', width: 960, height: 540 });
  const frame = await host.open(reply.html.replace(/https?:\/\/[^"]+/g, local));
  await expect(page.locator('blockquote').filter({ visible: false })).toHaveCount(1);
  expect(await page.locator('iframe').getAttribute('title')).toContain(title);
  await expect(frame.locator('.credit a')).toHaveText(title);
  expect(await fitFaults(frame.locator('[data-figure]'))).toEqual([]);
});
