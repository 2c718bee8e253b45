// What each lesson's content could break, in one visit for each width.
import type { Page } from '@playwright/test';
import { DESKTOP, SCREENS } from '../src/audit/screens.ts';
import { figureOn, openFoldedFigures, showFonts, visit } from '../src/audit/visit.ts';
import { checkDump } from './checks/dump.ts';
import { checkExam } from './checks/exam.ts';
import { checkGdb } from './checks/gdb.ts';
import { checkMarking } from './checks/marking.ts';
import { checkDiscovery, checkPage } from './checks/page.ts';
import { checkCrash, checkFixes, checkSafeRun } from './checks/playground.ts';
import { checkQuestions } from './checks/questions.ts';
import { checkRace } from './checks/race.ts';
import { checkPrint, checkStills } from './checks/still.ts';
import { discoverPages, isCasePage, type SiteFigure } from './support/discover.ts';
import { layoutShifts, loadToRest, shiftsSince } from './support/loading.ts';
import { expect, test } from './support/test.ts';
import { BUDGETS, Downloads, useExtras } from './support/weight.ts';

type Check = (page: Page, figure: SiteFigure) => Promise<void>;

/** How each kind without steps is used. What concerns only its words is tried on one screen. */
const USES: Record<string, { phone: Check[]; desktop: Check[] }> = {
  dump: { phone: [checkDump], desktop: [checkDump] },
  exam: { phone: [checkExam], desktop: [checkExam] },
  gdb: { phone: [checkGdb], desktop: [checkGdb] },
  marking: { phone: [checkMarking], desktop: [checkMarking] },
  playground: { phone: [checkCrash], desktop: [checkSafeRun, checkCrash, checkFixes] },
  quiz: { phone: [checkQuestions], desktop: [] },
  suspects: { phone: [checkQuestions], desktop: [] },
};

for (const lesson of discoverPages().filter(({ figures }) => figures.length > 0)) {
  const { path, figures } = lesson;

  for (const viewport of SCREENS) {
    test.describe(`${path} at ${viewport.width} px`, () => {
      test.use({ viewport, reducedMotion: 'no-preference' });

      test('is light, steady, legible and accessible, and its figures work', async ({ page }) => {
        const downloads = new Downloads(page);

        await test.step('as it loads', async () => {
          const height = await loadToRest(page, path, 'prompt');
          expect
            .soft(await downloads.script(), 'script')
            .toBeLessThanOrEqual(BUDGETS.scriptAtFirst);
          expect.soft(await downloads.all(), 'first load').toBeLessThanOrEqual(BUDGETS.firstLoad);
          await expect(page.locator('.prose details[open]')).toHaveCount(0);
          await checkDiscovery(page, figures);
          expect.soft(await shiftsSince(page, height)).toEqual([]);
        });

        await page.emulateMedia({ reducedMotion: 'reduce' });
        await showFonts(page);
        await openFoldedFigures(page);
        await test.step('at every step', () => checkPage(page, figures));
        if (viewport === DESKTOP) await test.step('in print', () => checkPrint(page, lesson));

        for (const figure of figures.filter(({ stepped }) => !stepped)) {
          expect(Object.keys(USES), 'the kinds that have checks').toContain(figure.kind);
          for (const check of USES[figure.kind][viewport === DESKTOP ? 'desktop' : 'phone'])
            await test.step(`${figure.id}: ${check.name}`, () => check(page, figure));
        }

        if (viewport !== DESKTOP) return;
        for (const figure of figures) {
          if (await figureOn(page, figure.id).locator('[data-race]').count())
            await test.step(`${figure.id}: each order`, () => checkRace(page, figure));
        }
        // An exam is neither shared nor enlarged.
        if (figures.some(({ kind }) => kind !== 'exam')) await useExtras(page);
        expect(await downloads.scriptBesideDebugger(), 'script').toBeLessThanOrEqual(
          BUDGETS.scriptAfterUse,
        );
        expect(await downloads.debugger(), 'debugger').toBeLessThanOrEqual(BUDGETS.debugger);
      });

      if (isCasePage(lesson)) {
        test('does not shift when its fonts are late', async ({ page }) => {
          expect(await layoutShifts(page, path, 'late')).toEqual([]);
        });
      }
    });
  }

  if (figures.some(({ stepped }) => stepped)) {
    test.describe(`${path} without JavaScript`, () => {
      test.use({ javaScriptEnabled: false });

      test('has finished pictures', async ({ page }) => {
        await visit(page, path);
        await openFoldedFigures(page);
        for (const viewport of SCREENS) {
          await page.setViewportSize(viewport);
          await checkStills(page, figures);
        }
      });
    });
  }
}
