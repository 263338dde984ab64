// The small repository in which every recorded line starts, with real git and in the sandbox alike.

/** Fixes who commits and when, so that both gits arrive at the same commit ids. */
export const ENVIRONMENT =
  "export GIT_AUTHOR_DATE='2026-12-01T09:00:00Z' GIT_COMMITTER_DATE='2026-12-01T09:00:00Z'";

export const FILES = {
  '.gitignore': '*.log\nbuild/\n',
  'README.md': '# Demo\n',
  'words.txt': 'one\ntwo\nthree\nfour\nfive\nsix\nseven\neight\n',
  'src/app.js': 'function main() {\n  // TODO: greet\n  return 1;\n}\n',
  'src/lib/calc.py': 'def add(a, b):\n    return a + b\n',
};

/** Makes three commits on `main`, and a branch `topic` that leaves it after the second. */
export const HISTORY = [
  'git init -q -b main',
  'git add -A',
  'git commit -qm "Start the project"',
  'echo "Usage" >> README.md',
  'git commit -qam "Describe the usage" -m "It was missing."',
  'git checkout -qb topic',
  'echo idea > notes.txt',
  'git add notes.txt',
  'git commit -qm "Note an idea"',
  'git checkout -q main',
  'echo "import os" > src/util.py',
  'echo nine >> words.txt',
  'git add -A',
  'git commit -qm "Add a helper"',
].join(' && ');

/** Prints what a line left behind, so that a right message cannot hide a wrong effect. */
export const STATE = 'git status -sb -uall; git log --all --format=%h%d';
