// Builds the site into dist/. With --if-changed, it does nothing when dist/ is already up to date.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fingerprintOfInputs } from './build/fingerprint.js';

/** Written last, so that a build which failed or was interrupted never counts as up to date. */
const STAMP = 'dist/.fingerprint';

const { values } = parseArgs({ options: { 'if-changed': { type: 'boolean' } } });
// Taken first, so that a file which is saved during the build leads to another build.
const fingerprint = fingerprintOfInputs('.', process.env);
const upToDate = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint;

if (!(values['if-changed'] && upToDate)) {
  const started = performance.now();
  console.error('Build: reading the lessons.');
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  rmSync(STAMP, { force: true });
  const { build } = await import('astro');
  await build({ logLevel: 'warn' }).catch((error) => {
    // Most failures are an author's mistake, which a stack trace would only bury.
    console.error(
      `Build: failed. ${error.message}\nFor the full log, run \`npm run build:verbose\`.`,
    );
    process.exit(1);
  });
  writeFileSync(STAMP, fingerprint);
  console.error(`Build: done in ${Math.round((performance.now() - started) / 1000)} s.`);
}
