import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as plainTest } from '@playwright/test';
import { PROJECT_ROOT, SITE_DIR } from '../scripts/site.ts';
import { visit } from '../src/audit/visit.ts';
import { builtPage } from './support/built-page.ts';
import { discoverPages, isCasePage, isInteractive } from './support/discover.ts';
import { caseSlugs } from './support/downloads.ts';
import { expect, test } from './support/test.ts';

for (const { path, figures } of discoverPages().filter(isCasePage)) {
  const slug = path.split('/')[2];

  plainTest(`${slug} has a worksheet with the raw dump, and its answers only in the key`, () => {
    const key = builtPage(`${path}teach/key/`);
    const answers = key.texts('.answer');
    const questions = key.texts('.tasks:first li > p:first-child');
    expect(questions).not.toEqual([]);
    expect(answers.length).toBeGreaterThanOrEqual(questions.length);
    expect(key.links('a:contains("Worksheet")')).toContain(`${path}teach/worksheet/`);

    const sheet = builtPage(`${path}teach/worksheet/`);
    expect(sheet.texts('.tasks > li > p:first-child')).toEqual(questions);
    const crash = readFileSync(join(PROJECT_ROOT, 'content/cases', slug, 'crash.txt'), 'utf8');
    expect(sheet.texts('.raw pre')[0]).toBe(`${crash.trimEnd()}\n`);
    const [everything] = sheet.texts('html');
    expect(answers.filter((answer) => everything.includes(answer))).toEqual([]);
    expect(sheet.texts('main')).toHaveLength(1);
    expect(sheet.links('main a')).toEqual([]);
  });

  plainTest(`${slug} leads to a trainer's page with a whole class and every download`, () => {
    expect(builtPage(path).links('a:contains("The trainer’s page")')).toEqual([`${path}teach/`]);
    const plan = builtPage(`${path}teach/`);
    expect(plan.texts('.plan .when').join()).toMatch(/^\s*0–[^]*–45 min\s*$/);

    const files = plan.links('.downloads a[download]');
    expect(files).toEqual(
      [
        ...['.html', '.pptx', '-scorm12.zip', '-scorm2004.zip'].map((ending) => slug + ending),
        'course.zip',
      ].map((name) => `/downloads/${name}`),
    );
    expect(builtPage('/downloads/').links('a[download]')).toEqual(expect.arrayContaining(files));
    const embeds = plan.links('.downloads li a');
    const embeddable = figures.filter(isInteractive);
    expect(embeds).toEqual(embeddable.map(({ id }) => `/embed/${slug}/${id}/`));
    expect([...files, ...embeds].filter((each) => !existsSync(join(SITE_DIR, each)))).toEqual([]);
  });
}

test('a trainer can click from a case to its plan, and from the key to the worksheet', async ({
  page,
}) => {
  const path = `/cases/${caseSlugs()[0]}/`;
  await visit(page, path);
  await page.getByRole('link', { name: 'The trainer’s page' }).click();
  await expect(page.locator('.plan')).toBeVisible();
  await visit(page, `${path}teach/key/`);
  await page.getByRole('link', { name: 'Worksheet' }).click();
  await expect(page).toHaveURL(/\/worksheet\/$/);
});
