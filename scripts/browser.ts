import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type LaunchOptions } from '@playwright/test';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const HEADLESS_SHELL = 'chromium-headless-shell';
const WINDOWS_PLACES = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const MAC_PLACES = [
  'Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'Applications/Chromium.app/Contents/MacOS/Chromium',
];
const OFFLINE_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // A page that asks another host for something is caught without the request leaving.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** How to start this machine's Chromium, which is installed first if there is none. */
export function launchOptions(): LaunchOptions {
  return { executablePath: chosenBrowser() ?? findBrowser() ?? install(), args: OFFLINE_FLAGS };
}

/**
 * The tests open hundreds of windows, so they take Chromium's headless shell where there is one.
 * It is the same engine without the browser's own interface, which is half the cost of a window.
 */
export function testLaunchOptions(): LaunchOptions {
  const options = launchOptions();
  const shell = process.env.CHROME_PATH ? undefined : onPath([HEADLESS_SHELL]).find(works);
  // With this hinting the shell puts every glyph where the whole browser does.
  const args = [...OFFLINE_FLAGS, '--font-render-hinting=slight'];
  return shell ? { executablePath: shell, args } : options;
}

/** The files on PATH that have one of these names. */
export function onPath(commands: string[]): string[] {
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const names = commands.map((command) => command + suffix);
  return within(process.env.PATH?.split(delimiter) ?? [], names).filter((path) => existsSync(path));
}

function chosenBrowser(): string | undefined {
  const path = process.env.CHROME_PATH;
  if (!path) return undefined;
  if (!works(path)) throw new Error(`CHROME_PATH is "${path}", but no browser runs from there.`);
  return path;
}

function findBrowser(): string | undefined {
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFilesX86 } = process.env;
  return [
    ...onPath(COMMANDS),
    ...within([PROGRAMFILES, programFilesX86, LOCALAPPDATA], WINDOWS_PLACES),
    ...within(['/', homedir()], MAC_PLACES),
    chromium.executablePath(),
  ].find(works);
}

function within(folders: (string | undefined)[], names: string[]): string[] {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
}

/** Ubuntu ships a stub by a browser's name. On Windows, `--version` would open a window. */
function works(path: string): boolean {
  if (!existsSync(path)) return false;
  return process.platform === 'win32' || spawnSync(path, ['--version']).status === 0;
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
