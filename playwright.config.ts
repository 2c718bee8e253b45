import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from './scripts/browser.ts';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  // One more than the cores, since a test spends part of its time waiting for frames.
  workers: Math.min(availableParallelism() + 1, 6),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These only end a hung test: none is about speed.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 15_000,
    launchOptions: testLaunchOptions(),
    reducedMotion: 'reduce',
    viewport: { width: 1280, height: 800 },
  },
});
