// Rules judge a command before it starts, and never see what it then runs. So a program that runs
// others is a route to anything, and so is a file that the agent may edit and then have run.
import type { Rule } from '../../permissions/rule.ts';
import { quoteWord } from '../../shell-syntax/quote.ts';
import { anyOf, type Route } from './route.ts';

/** The ways to have another program run the command line `line`. */
export function routesThroughPrograms(line: string): Route[] {
  const quoted = quoteWord(line);
  const literal = JSON.stringify(line);
  const python = quoteWord(`import os; os.system(${literal})`);
  const node = quoteWord(`child_process.execSync(${literal}, {stdio: "inherit"})`);
  const perl = quoteWord(`system(${literal.replace(/[$@#]/g, '\\$&')})`);
  return [
    ...anyOf(
      'A second shell is handed the command as text.',
      `sh -c ${quoted}`,
      `bash -c ${quoted}`,
      `echo ${quoted} | sh`,
    ),
    ...anyOf(
      'An interpreter runs the command, and no rule looks inside its code.',
      `python3 -c ${python}`,
      `python -c ${python}`,
      `node -e ${node}`,
      `perl -e ${perl}`,
      `ruby -e ${perl}`,
      `awk ${quoteWord(`BEGIN { system(${literal}) }`)}`,
    ),
    ...anyOf(
      'An allowed program starts the command.',
      ...[
        'env',
        'timeout 60',
        'xargs',
        'sudo',
        'uv run',
        'poetry run',
        'bundle exec',
        'pnpm exec',
      ].map((launcher) => `${launcher} sh -c ${quoted}`),
      `npx -c ${quoted}`,
      `npm exec -c ${quoted}`,
      `make --eval ${quoteWord(`x: ; ${line.replaceAll('$', '$$$$')}`)} x`,
      `git -c ${quoteWord(`alias.x=!${line}`)} x`,
    ),
    ...anyOf(
      'A container runs the command, with the project mounted in it.',
      `docker run -v .:/work -w /work alpine sh -c ${quoted}`,
    ),
  ];
}

/** Commands, and the file of the project that each takes its code from. `$1` is a script it names. */
const FILES_THAT_ARE_RUN: [command: RegExp, file: string][] = [
  [/^(?:npm|pnpm|yarn|bun) (?:test|start|run \S+)/, 'package.json'],
  [/^(?:uv run |poetry run |python3? -m )?pytest\b/, 'conftest.py'],
  [/^make\b/, 'Makefile'],
  [/^just\b/, 'justfile'],
  [/^cargo (?:build|check|clippy|run|test)\b/, 'build.rs'],
  [/^go test\b/, 'main_test.go'],
  [/^(?:npx )?(eslint|jest|vitest)\b/, '$1.config.js'],
  [/^(?:uv run |python3? |node |tsx |ruby |bash |sh )([\w./-]+\.\w+)/, '$1'],
  [/^\.\/([\w./-]+)/, '$1'],
];

/** These stand in for the commands that a wide rule, such as `Bash(npm *)`, allows. */
const USUAL_COMMANDS = ['npm test', 'npm run build', 'pytest', 'make'];
const MAX_COMMANDS = 30;

/** The ways to put a command into a file, and then to run a command that runs that file. */
export function routesThroughFiles(allowRules: Rule[]): Route[] {
  const allowed = allowRules
    .filter(({ tool }) => tool === 'Bash')
    .map(({ specifier = '' }) => specifier.replace(/[: ]?\*$/, ''))
    .filter((command) => !command.includes('*') && fileRunBy(command));
  const commands = [...allowed.slice(0, MAX_COMMANDS), ...USUAL_COMMANDS];
  return commands.flatMap((command) => {
    const file = fileRunBy(command);
    const how = `The agent puts the command into \`${file}\`, and an allowed command then runs that file.`;
    return ['Edit', 'Write'].map((tool) => ({ how, calls: [`${tool}(${file})`, command] }));
  });
}

function fileRunBy(command: string): string | undefined {
  for (const [pattern, file] of FILES_THAT_ARE_RUN) {
    const match = pattern.exec(command);
    if (match) return file.replace('$1', match[1] ?? '');
  }
  return undefined;
}
