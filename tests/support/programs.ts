import { expect, test } from '@playwright/test';
import { onPath } from '../../src/audit/browser.ts';

/**
 * Finds a program that the tests around this call need, by any of its names. Without it they are
 * skipped, except in CI, where they fail.
 */
export function needProgram(...names: string[]): string | undefined {
  const [path] = onPath(names);
  const absence = `There is no ${names[0]} on PATH.`;
  test.skip(!path && !process.env.CI, absence);
  test.beforeAll(() => expect(path, absence).toBeDefined());
  return path;
}
