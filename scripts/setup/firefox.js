import { findOnPath } from './system.js';

/** The Firefox for the smoke test. Set-up does not install it, because `npm test` has no need of it. */
export function findFirefox() {
  const found =
    process.env.FIREFOX_PATH || ['firefox-esr', 'firefox'].map(findOnPath).find(Boolean);
  if (!found)
    throw new Error(
      'Firefox was not found. Set FIREFOX_PATH or, on Debian, run `apt-get install firefox-esr`.',
    );
  return found;
}
