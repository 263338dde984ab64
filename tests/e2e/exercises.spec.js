import { globSync } from 'node:fs';
import { expect } from '@playwright/test';
import { runnerImport } from 'vite';
import { outlineOf } from '../../src/course/exercise/outline.ts';
import { MISSING_WHEELS } from '../../src/workspace/python/missing.ts';
import { hasWheels } from '../../src/workspace/python/node-assets.ts';
import { Sandbox, test } from './support/sandbox.js';

for (const file of globSync('content/lessons/**/*.exercise.ts')
  .map((name) => name.replaceAll('\\', '/'))
  .sort()) {
  const id = file.replace(/^content\/lessons\/|\.exercise\.ts$/g, '');

  test(`${id} can be completed on its page`, async ({ page }) => {
    // An exercise may use Vite's `?raw`, which Node alone cannot import.
    const { module } = await runnerImport(`/${file}`);
    const { solution, variants, python } = outlineOf(id, module.default);
    test.skip(Boolean(python) && !hasWheels(), MISSING_WHEELS);

    const sandbox = await Sandbox.open(page, `/lessons/${id.replace(/[^/]+$/, '')}`, id);
    for (const move of solution.moves) await sandbox.perform(move, variants);
    await expect(sandbox.root).toContainText('Exercise complete.');
  });
}
