import { globSync } from 'node:fs';
import { expect } from '@playwright/test';
import { MISSING_WHEELS } from '../../src/workspace/python/missing.ts';
import { hasWheels } from '../../src/workspace/python/node-assets.ts';
import { lessonOf, loadOutline } from './support/exercises.js';
import { Sandbox, test } from './support/sandbox.js';

for (const file of globSync('content/lessons/**/*.exercise.ts')
  .map((name) => name.replaceAll('\\', '/'))
  .sort()) {
  const id = file.replace(/^content\/lessons\/|\.exercise\.ts$/g, '');

  test(`${id} can be completed on its page`, async ({ page }) => {
    const { solution, variants, python } = await loadOutline(id);
    test.skip(Boolean(python) && !hasWheels(), MISSING_WHEELS);

    const sandbox = await Sandbox.open(page, lessonOf(id), id);
    for (const move of solution.moves) await sandbox.perform(move, variants);
    await expect(sandbox.root).toContainText('Exercise complete.');
  });
}
