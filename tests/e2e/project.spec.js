// The real git, zip and unzip make the project and judge what comes back.
import { execSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { downloaded, Sandbox, test } from './support/sandbox.js';

const missing = ['git', 'zip', 'unzip'].filter((name) => spawnSync(name, ['-v']).error);
test.skip(missing.length > 0, `This needs ${missing.join(' and ')}.`);

const MAKE_PROJECT = `
  mkdir -p app/empty && cd app
  echo CV > résumé.md
  echo '#!/bin/sh' > not-executable.sh
  printf '\\000\\377' > binary && chmod 755 binary
  ln -s résumé.md link
  git init -q && git add . && git -c user.name=Test -c user.email=test@example.com commit -qm First
  git gc -q
  cd .. && zip -qry app.zip app`;

const LIST = `ls -lAR app | awk '{ print $1, $NF }' | grep -v ^total; find app -type f | sort | xargs cksum`;

test('a zipped repository comes back the same, and git finds it clean', async ({
  page,
}, testInfo) => {
  const env = { PATH: process.env.PATH, HOME: testInfo.outputPath(), LC_ALL: 'C.UTF-8' };
  function run(folder, script) {
    const cwd = testInfo.outputPath(folder);
    mkdirSync(cwd, { recursive: true });
    return execSync(`set -e; ${script}`, { cwd, env, encoding: 'utf8' });
  }
  async function downloadTo(folder) {
    const zip = await downloaded(page, () => sandbox.press('Download as a zip'));
    writeFileSync(testInfo.outputPath(`${folder}.zip`), zip);
    run(folder, `unzip -q ../${folder}.zip`);
  }
  run('original', MAKE_PROJECT);

  const sandbox = await Sandbox.open(page, '/playground/');
  await sandbox.choose('Your own project');
  await sandbox.load(testInfo.outputPath('original/app.zip'));
  await page.reload();
  expect(await sandbox.shell('git status --short; cat link')).toBe('CV');
  await downloadTo('untouched');
  expect(run('untouched', LIST)).toBe(run('original', LIST));
  expect(run('untouched/app', 'git fsck && git status --porcelain')).toBe('');

  const before = Math.floor(Date.now() / 1000);
  await sandbox.shell('echo More >> résumé.md && git commit -qam Second');
  await downloadTo('committed');
  expect(run('committed/app', 'git fsck && git status --porcelain')).toBe('');
  expect(Number(run('committed/app', 'git log -1 --format=%at'))).toBeGreaterThanOrEqual(before);
});
