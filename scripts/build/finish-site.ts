import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { join, relative } from 'pathe';
import { build } from 'rolldown';
import { FILE_LIST, type FileList } from '../../src/ui/offline/cache-names.ts';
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

/** A host may refuse to serve the first, and only other sites' link previews use the second. */
const NOT_SAVED = ['404.html', 'preview.png'];

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const isKeptAhead = (name: string) =>
  (FOR_SANDBOXES.test(name) || FOR_LESSONS.test(name)) && !FOR_WORKBENCHES.test(name);

function filesIn(site: string): string[] {
  const entries = readdirSync(site, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return entries.map((entry) => relative(site, join(entry.parentPath, entry.name))).sort();
}

function fileList(site: string, release: string): FileList {
  const files = filesIn(site)
    .filter((name) => !NOT_SAVED.includes(name))
    .map((name) => ({
      path: name.replace(/(^|\/)index\.html$/, '$1'),
      bytes: statSync(join(site, name)).size,
    }));
  return { release, files };
}

async function finish(site: string): Promise<void> {
  const files = filesIn(site);
  const hash = createHash('sha256');
  for (const name of files) {
    const path = join(site, name);
    if (name.endsWith('.html') && name !== OWN_POLICY)
      writeFileSync(path, withPolicy(readFileSync(path, 'utf8')));
    hash.update(readFileSync(path));
  }
  writeFileSync(join(site, 'third-party-licences.txt'), thirdPartyLicences(ROOT));
  writeFileSync(join(site, 'offline.json'), JSON.stringify(files.filter(isKeptAhead)));
  const release = hash.digest('hex').slice(0, 12);
  writeFileSync(join(site, FILE_LIST), JSON.stringify(fileList(site, release)));

  const define = {
    RELEASE: JSON.stringify(release),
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
