import { fileURLToPath } from 'node:url';
import type { AstroIntegration, ViteUserConfig } from 'astro';
import type { Plugin } from 'vite';
import { monacoStyles } from './monaco-styles.ts';
import { pageChunks } from './page-chunks.ts';
import { shellParser } from './shell-parser.ts';

const local = (file: string) => fileURLToPath(new URL(file, import.meta.url));

/** The Node modules that memfs and just-bash import, and what stands in for each. */
const STAND_INS: Record<string, string> = {
  'node:buffer': local('../../node_modules/buffer/index.js'),
  'node:events': local('../../node_modules/events/events.js'),
  'node:path': local('../../node_modules/path-browserify/index.js'),
  'node:stream': local('../../node_modules/readable-stream/lib/ours/browser.js'),
  'node:url': local('stand-ins/url.ts'),
  'node:zlib': local('stand-ins/zlib.ts'),
};

/** Imported only by workers or on demand. Unlisted, each would make `astro dev` reload the page. */
const FOUND_LATE = [
  '@bjorn3/browser_wasi_shim',
  '@anthropic-ai/sdk',
  '@astral-sh/ruff-wasm-web',
  '@modelcontextprotocol/sdk/client/index.js',
  '@modelcontextprotocol/sdk/inMemory.js',
  '@modelcontextprotocol/sdk/server/mcp.js',
  '@monaco-editor/react',
  '@radix-ui/react-tabs',
  '@swc/wasm-typescript-esm',
  '@tanstack/react-virtual',
  '@zip.js/zip.js/lib/zip-core-custom.js',
  '@noble/hashes/sha2.js',
  '@noble/hashes/utils.js',
  'acorn',
  'acorn-walk',
  'devalue',
  'react-error-boundary',
  'idb-keyval',
  'minisearch',
  'node-html-markdown',
  'papaparse',
  'react-markdown',
  'smol-toml',
  'unpdf',
  'yaml',
  'buffer',
  'comlink',
  'diff',
  'fflate',
  'ignore',
  'isomorphic-git',
  'isomorphic-git/managers',
  'isomorphic-git/models',
  'jq-wasm',
  'jsonc-parser',
  'just-bash/browser',
  'memfs',
  'pathe',
  'zod',
];

/** A module may load on demand in one worker and up front in another. */
const rolldownOptions = { checks: { ineffectiveDynamicImport: false } };

const standIns = (): Plugin => ({
  name: 'node-stand-ins',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  resolveId: (id) => STAND_INS[id],
});

/** Tells Vite what it needs in order to run the engine in a Web Worker. */
export const engineInBrowser = (): AstroIntegration => ({
  name: 'engine-in-browser',
  hooks: {
    'astro:config:setup': ({ command, updateConfig }) =>
      void updateConfig({ vite: viteConfig(command === 'dev') }),
  },
});

function viteConfig(isDev: boolean): ViteUserConfig {
  // A build would spend seconds pre-bundling these packages, and then make no use of the result.
  const include = isDev ? FOUND_LATE : [];
  return {
    plugins: [standIns(), shellParser(), monacoStyles(), pageChunks()],
    worker: { format: 'es', rolldownOptions, plugins: () => [standIns(), shellParser()] },
    environments: {
      client: { optimizeDeps: { include, rolldownOptions: { plugins: [standIns()] } } },
    },
    // Monaco and the shell are large, and load only when they are needed.
    build: { chunkSizeWarningLimit: 4000, rolldownOptions },
  };
}
