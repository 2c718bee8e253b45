// The browser for our own tests and scripts, which is installed if the machine has none.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { LaunchOptions } from '@playwright/test';
import {
  auditLaunchOptions,
  chosenBrowser,
  findBrowser,
  HEADLESS_SHELL,
  OFFLINE_FLAGS,
} from '../src/audit/browser.ts';

/** How to start the whole browser. */
export function launchOptions(): LaunchOptions {
  return { executablePath: wholeBrowser(), args: OFFLINE_FLAGS };
}

/** The tests start a browser as `unwound check` does, once there is sure to be one. */
export function testLaunchOptions(): LaunchOptions {
  wholeBrowser();
  return auditLaunchOptions();
}

function wholeBrowser(): string {
  return chosenBrowser() ?? findBrowser() ?? install();
}

function install(): string {
  console.error('No Chromium or Chrome was found. Installing Chromium.');
  const path = installWithApt() ?? installWithPlaywright();
  if (path) return path;
  throw new Error('Chromium could not be installed. Install it or Chrome, or set CHROME_PATH.');
}

function installWithApt(): string | undefined {
  if (process.getuid?.() !== 0) return undefined;
  run('apt-get', ['update', '-qq']);
  // One at a time, since an older Debian has no package of the shell.
  for (const name of ['chromium', HEADLESS_SHELL])
    run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', name]);
  return findBrowser();
}

function installWithPlaywright(): string | undefined {
  const cli = fileURLToPath(import.meta.resolve('@playwright/test/cli'));
  run(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
  return findBrowser();
}

function run(command: string, args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, args, { env, stdio: ['ignore', process.stderr, process.stderr] });
}
