import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Parts of these ship, but what they depend on runs only in the build. */
const FRAMEWORKS = [
  'astro',
  '@astrojs/starlight',
  '@astrojs/react',
  'pagefind',
  '@pagefind/default-ui',
  'astro-expressive-code',
];
const BUILD_ONLY =
  /^(@astrojs\/|@types\/|astro$|mermaid$|nanotar$|rolldown$|@playwright\/|@axe-core\/|@eslint\/|dependency-cruiser$|eslint|prettier|typescript|vitest$|fast-check$|globals$)/;

const PREFACE = `Dispatch Lab's site and command include code from these packages, or from some of them.

python/runtime.zip also holds CPython (PSF-2.0), built by Pyodide (MPL-2.0, source at
https://github.com/pyodide/pyodide), and Python packages, each with its licence in its .dist-info folder.
ripgrep.wasm is ripgrep, by Andrew Gallant (MIT or Unlicense).
The programs in coreutils/ are uutils coreutils, by the uutils developers (MIT).
jq.wasm is jq, by Stephen Dolan and others (MIT), with Oniguruma (BSD-2-Clause).
`;

const manifestOf = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

function locate(name: string, from: string): string | undefined {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  return dirname(from) === from ? undefined : locate(name, dirname(from));
}

function noticeOf(folder: string): string {
  const { name, version, license } = manifestOf(folder);
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && /^(licen[cs]e|copying|notice|thirdparty)/i.test(entry.name),
  );
  return [
    `${name} ${version} (${license})`,
    ...files.map((file) => readFileSync(join(folder, file.name), 'utf8').trim()),
  ].join('\n\n');
}

/** The licence of every package that could have reached the site or the command. */
export function thirdPartyLicences(root: string): string {
  const folders = new Set<string>();
  function add(name: string, from: string): void {
    const folder = locate(name, from);
    if (!folder || folders.has(folder)) return;
    folders.add(folder);
    if (!FRAMEWORKS.includes(name))
      for (const dependency of Object.keys(manifestOf(folder).dependencies ?? {}))
        add(dependency, folder);
  }
  const direct = Object.keys(manifestOf(root).devDependencies).filter(
    (name) => !BUILD_ONLY.test(name),
  );
  for (const name of [...FRAMEWORKS, ...direct]) add(name, root);
  return [PREFACE, ...[...folders].sort().map(noticeOf)].join(`\n\n${'-'.repeat(80)}\n`);
}
