// just-bash's browser bundle does not export its parser, so code that only parses would have to
// load the whole shell, which is ten times the size. Its Node bundle does export the parser. This
// plugin bundles that one export, and gives it to code that imports from 'just-bash'. The site and
// the packed command both use it.
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';
import type { Plugin } from 'vite';

const PARSER = '\0just-bash-parser';
const NODE_BUNDLE = fileURLToPath(
  new URL('../../node_modules/just-bash/dist/bundle/index.js', import.meta.url),
);

const SOURCES = new Map([
  [PARSER, `export { parse } from ${JSON.stringify(NODE_BUNDLE)};`],
  // Each of the bundle's files begins by making a `require`, which the parser never calls.
  ['node:module', 'export const createRequire = () => undefined;'],
]);

async function bundleParser(): Promise<string> {
  const bundle = await rolldown({
    input: PARSER,
    transform: { define: { __BROWSER__: 'true' } },
    treeshake: { moduleSideEffects: false },
    plugins: [
      {
        name: 'parser-alone',
        resolveId(id, _importer, { kind }) {
          if (SOURCES.has(id)) return id;
          // Other packages, and the commands that load on demand, are for running a line.
          const isNeeded = id === NODE_BUNDLE || (id.startsWith('.') && kind !== 'dynamic-import');
          return isNeeded ? undefined : false;
        },
        load: (id) => SOURCES.get(id),
      },
    ],
  });
  const [{ code }] = (await bundle.generate()).output;
  await bundle.close();
  return code;
}

export const shellParser = (): Plugin => ({
  name: 'shell-parser',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  resolveId: (id) => (id === 'just-bash' ? PARSER : undefined),
  load: (id) => (id === PARSER ? bundleParser() : undefined),
});
