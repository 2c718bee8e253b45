// Finds this machine's Chromium. It never installs one.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright-core';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
export const HEADLESS_SHELL = 'chromium-headless-shell';
const WINDOWS_PLACES = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const MAC_PLACES = [
  'Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'Applications/Chromium.app/Contents/MacOS/Chromium',
];
export const OFFLINE_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // A page that asks another host for something is caught without the request leaving.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/**
 * The checks open many windows, so they take Chromium's headless shell where there is one.
 * It is the same engine without the browser's own interface, which is half the cost of a window.
 */
export function auditLaunchOptions(): LaunchOptions {
  const executablePath = chosenBrowser() ?? onPath([HEADLESS_SHELL]).find(works) ?? findBrowser();
  if (!executablePath) {
    throw new Error(
      'No Chrome or Chromium was found. Install one, or set CHROME_PATH to where it is.',
    );
  }
  // With this hinting the shell puts every glyph where the whole browser does.
  return { executablePath, args: [...OFFLINE_FLAGS, '--font-render-hinting=slight'] };
}

/** The files on PATH that have one of these names. */
export function onPath(commands: string[]): string[] {
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const names = commands.map((command) => command + suffix);
  return within(process.env.PATH?.split(delimiter) ?? [], names).filter((path) => existsSync(path));
}

export function chosenBrowser(): string | undefined {
  const path = process.env.CHROME_PATH;
  if (!path) return undefined;
  if (!works(path)) throw new Error(`CHROME_PATH is "${path}", but no browser runs from there.`);
  return path;
}

export function findBrowser(): string | undefined {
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
