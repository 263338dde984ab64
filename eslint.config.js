import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each layer, with the layers that it may import. */
const LAYERS = {
  workspace: [],
  harness: ['workspace'],
  models: ['harness', 'workspace'],
  traces: ['models', 'harness', 'workspace'],
  course: ['traces', 'models', 'harness', 'workspace'],
  cli: ['course', 'traces', 'models', 'harness', 'workspace'],
};

const layering = Object.entries(LAYERS).map(([layer, below]) => {
  const above = ['ui', 'pages', ...Object.keys(LAYERS)].filter(
    (other) => other !== layer && !below.includes(other),
  );
  const patterns = [
    { regex: `^(\\.\\./)+(${above.join('|')})/`, message: `${layer} may import only downwards.` },
    { regex: '^react(-dom)?($|/)', message: 'Only ui knows React.' },
  ];
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage'],
    },
  };
});

export default defineConfig(
  globalIgnores(['bin', 'dist', '.astro', '.cache', 'test-results', 'content/workspaces']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { files: ['src/ui/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  layering,
);
