const MODULES = ['routing', 'params', 'responses', 'security', 'openapi', 'encoders'];

/** A few of the thousands of files that an ignored virtual environment holds. */
export const INSTALLED = Object.fromEntries(
  MODULES.map((name) => [
    `.venv/lib/fastapi/${name}.py`,
    'import fastapi\nimport fastapi.exceptions\nfrom fastapi import types\n',
  ]),
);

export const FILES = {
  ...INSTALLED,
  'scripts/version.py': 'import fastapi\n\nprint(fastapi.__version__)\n',
};
