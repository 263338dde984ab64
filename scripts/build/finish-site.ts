import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { join, relative } from 'pathe';
import { build } from 'rolldown';
import { thirdPartyLicences } from './licences.ts';
import { withPolicy } from './policy.ts';

/** Python's frame has a stricter policy of its own. */
const OWN_POLICY = 'python/frame.html';
/** What a sandbox may load as it runs. Python and Ruff are large, so they are kept only once used. */
const FOR_SANDBOXES =
  /^(_astro\/.*\.(js|css|ttf)|_astro\/emscripten.*\.wasm|workspaces\/.*|ripgrep\.wasm|web\.json)$/;
/** The shell's programs that the lessons use. The rest are kept once used. */
const FOR_LESSONS =
  /^(coreutils\/(cat|cp|cut|echo|find|head|ls|mkdir|rm|seq|sort|tail|touch|tr|uniq|wc)|_astro\/jq.*)\.wasm$/;
/** Only a workbench needs these, and the TypeScript service is large. They too are kept once used. */
const FOR_WORKBENCHES = /^_astro\/(ts\.worker|tsMode|typescript-service|node-assets)[.-]/;

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const isKeptAhead = (name: string) =>
  (FOR_SANDBOXES.test(name) || FOR_LESSONS.test(name)) && !FOR_WORKBENCHES.test(name);

function filesIn(site: string): string[] {
  const entries = readdirSync(site, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return entries.map((entry) => relative(site, join(entry.parentPath, entry.name))).sort();
}

async function finish(site: string): Promise<void> {
  const files = filesIn(site);
  const release = createHash('sha256');
  for (const name of files) {
    const path = join(site, name);
    if (name.endsWith('.html') && name !== OWN_POLICY)
      writeFileSync(path, withPolicy(readFileSync(path, 'utf8')));
    release.update(readFileSync(path));
  }
  writeFileSync(join(site, 'third-party-licences.txt'), thirdPartyLicences(ROOT));
  writeFileSync(join(site, 'offline.json'), JSON.stringify(files.filter(isKeptAhead)));

  const define = {
    RELEASE: JSON.stringify(release.digest('hex').slice(0, 12)),
    'process.env.NODE_ENV': '"production"',
  };
  await build({
    input: join(ROOT, 'src/ui/offline/service-worker.ts'),
    transform: { define },
    output: { file: join(site, 'sw.js'), format: 'iife', minify: true },
  });
}

/** What can be added only once every page exists: policies, licences and the service worker. */
export const finishSite = (): AstroIntegration => ({
  name: 'finish-site',
  hooks: { 'astro:build:done': ({ dir }) => finish(fileURLToPath(dir)) },
});
