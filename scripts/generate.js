// Rewrites content/generated/, which holds results that are too slow to compute in every build.
// Tests fail when one of those files is no longer true, and say to run `npm run generate`.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'vite';
import { checkCase } from '../src/conformance/check.ts';
import { figuresOf, FOLDERS } from '../src/conformance/figures.ts';
import { suiteSchema } from '../src/conformance/format.ts';
import { nodeHosts } from '../src/workspace/node-hosts.ts';
import { MISSING_WHEELS } from '../src/workspace/python/missing.ts';
import { hasWheels } from '../src/workspace/python/node-assets.ts';

const GENERATED = 'content/generated';

async function figuresIn(folder) {
  const figures = [];
  for (const file of readdirSync(folder).sort()) {
    const suite = suiteSchema.parse(JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')));
    const checked = [];
    for (const recorded of suite.cases)
      checked.push(...(await checkCase(suite, recorded, nodeHosts)));
    figures.push(figuresOf(file, suite, checked));
  }
  return figures;
}

async function writeConformanceFigures() {
  const figures = {};
  for (const folder of FOLDERS) figures[folder] = await figuresIn(`tests/conformance/${folder}`);
  writeFileSync(`${GENERATED}/conformance.json`, `${JSON.stringify(figures, null, 2)}\n`);
}

async function writePythonTraces() {
  // The exercises use Vite's `import.meta.glob` and `?raw`, so Node alone cannot load them.
  const server = await createServer({ configFile: false, server: { ws: false, watch: null } });
  const library = await server.ssrLoadModule('/src/course/library.ts');
  const { nodePlatform } = await server.ssrLoadModule('/src/course/node-platform.ts');

  rmSync(library.PRERECORDED_TRACES, { recursive: true, force: true });
  mkdirSync(library.PRERECORDED_TRACES);
  for (const run of await library.runsToPrerecord(nodePlatform)) {
    writeFileSync(library.prerecordedPathOf(run), await library.recordRun(run, nodePlatform));
  }
  await server.close();
}

if (!hasWheels()) throw new Error(MISSING_WHEELS);
console.error('Replaying the conformance cases…');
await writeConformanceFigures();
console.error('Recording the library’s runs that use Python…');
await writePythonTraces();
