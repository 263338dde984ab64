import { existsSync, readFileSync } from 'node:fs';
import { findOnPath, run, say } from './system.js';

/** The headless shell is first, because a whole browser spends a second on each test's window. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The Chromium to test with, or undefined for Playwright's own. */
export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names no file: ${chosen}`);
  return chosen || NAMES.map(findOnPath).find(Boolean);
}

export async function ensureBrowser() {
  if (findChromium()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;

  if (process.getuid?.() === 0 && isDebian()) {
    say("installing Debian's Chromium for the browser tests.");
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', 'chromium-headless-shell', 'fonts-liberation']);
  } else {
    say("installing Playwright's Chromium for the browser tests.");
    run('npx', ['playwright', 'install', 'chromium']);
  }
}

/** Ubuntu has apt too, but its Chromium is a snap. */
function isDebian() {
  const release = '/etc/os-release';
  return existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}
