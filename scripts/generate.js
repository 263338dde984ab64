// Rewrites content/generated/, which holds results that are too slow to compute in every build.
// Tests fail when one of those files is no longer true, and say to run `npm run generate`.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { checkCase } from '../src/conformance/check.ts';
import { figuresOf } from '../src/conformance/figures.ts';
import { suiteSchema } from '../src/conformance/format.ts';
import { nodeHosts } from '../src/workspace/node-hosts.ts';

const CASES = 'tests/conformance/cases';
const GENERATED = 'content/generated';

async function writeConformanceFigures() {
  const figures = [];
  for (const file of readdirSync(CASES).sort()) {
    const suite = suiteSchema.parse(JSON.parse(readFileSync(`${CASES}/${file}`, 'utf8')));
    const checked = [];
    for (const recorded of suite.cases)
      checked.push(...(await checkCase(suite, recorded, nodeHosts)));
    figures.push(figuresOf(file, suite, checked));
  }
  writeFileSync(`${GENERATED}/conformance.json`, `${JSON.stringify(figures, null, 2)}\n`);
}

console.error('Replaying the conformance cases…');
await writeConformanceFigures();
