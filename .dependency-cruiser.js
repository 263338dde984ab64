// The rules for imports within src/, which `npm run lint` checks. docs/architecture.md says why.

/** From the bottom up. A layer may import only the layers before it. */
const LAYERS = [
  'text',
  'shell-syntax',
  'workspace',
  'permissions',
  'agent',
  'tools',
  'models',
  'traces',
  'policy',
  'runtime',
  'storage',
  'course',
  'conformance',
];

export default {
  forbidden: [
    {
      name: 'no-circles',
      comment: 'Have the lower file declare what it needs, and hand that to it.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    ...LAYERS.map((layer, index) => ({
      name: `${layer}-imports-only-downwards`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${LAYERS.slice(0, index + 1).join('|')})/` },
    })),
    {
      name: 'cli-has-no-ui',
      severity: 'error',
      from: { path: '^src/cli/' },
      to: { path: '^src/(ui|pages)/' },
    },
  ],
  options: {
    includeOnly: '^src/',
    // Imports of types count too, since a reader has to follow them like any other.
    tsPreCompilationDeps: true,
  },
};
