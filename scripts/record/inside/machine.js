import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';

const HOME = '/home/user';
export const PROJECT = `${HOME}/learnpath`;
export const ENVIRONMENT = {
  HOME,
  PATH: '/home/scratch:/usr/bin:/bin',
  TMPDIR: '/home/scratch',
  USER: 'user',
  SHELL: '/bin/bash',
  LANG: 'C.UTF-8',
  TZ: 'UTC',
};

/** Only their verdicts matter, so each is replaced by a program that does nothing. */
const IDLE_PROGRAMS = ['cargo', 'curl', 'docker', 'make', 'npm', 'pnpm', 'sudo', 'uv', 'wget'];
const SETTINGS = {
  user: '../.claude/settings.json',
  project: '.claude/settings.json',
  local: '.claude/settings.local.json',
  managed: '/etc/claude-code/managed-settings.json',
};
const UNWATCHED = /\/\.git\/|^\/home\/user\/\.(claude|cache|config|local|npm)/;

function bytesOf(content) {
  if (typeof content === 'string') return content;
  if ('base64' in content) return Buffer.from(content.base64, 'base64');
  return Array.from({ length: content.times }, (_, index) =>
    content.repeat.replaceAll('{n}', index + 1),
  ).join('');
}

export function put(name, content, modified) {
  const path = resolve(PROJECT, name);
  mkdirSync(dirname(path), { recursive: true });
  if (content.symlink) return symlinkSync(content.symlink, path);
  writeFileSync(path, bytesOf(content), { mode: name.endsWith('.sh') ? 0o755 : 0o644 });
  utimesSync(path, modified, modified);
}

export function scaffold({ workspace, files, settings = {} }) {
  for (const name of IDLE_PROGRAMS)
    writeFileSync(`/home/scratch/${name}`, '#!/bin/sh\n', { mode: 0o755 });
  const all = {
    ...workspace,
    ...files,
    ...Object.fromEntries(
      Object.entries(settings).map(([scope, value]) => [
        SETTINGS[scope],
        typeof value === 'string' ? value : `${JSON.stringify(value, null, 2)}\n`,
      ]),
    ),
    '../.gitconfig': '[user]\nname = Learner\nemail = learner@example.com\n',
    '../.claude.json': JSON.stringify({
      projects: { [PROJECT]: { hasTrustDialogAccepted: true } },
    }),
  };
  Object.entries(all).forEach(([name, content], index) =>
    put(name, content, new Date(Date.UTC(2026, 0, 1, 0, 0, index))),
  );
  execFileSync('sh', ['-c', 'git init -qb main && git add -A && git commit -qm Scaffold'], {
    cwd: PROJECT,
    env: ENVIRONMENT,
  });
}

/** The text of every watched file, by its path from the project. */
export function texts() {
  const entries = readdirSync(HOME, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = entries
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => !UNWATCHED.test(path));
  return Object.fromEntries(
    paths.map((path) => [relative(PROJECT, path), readFileSync(path, 'utf8')]),
  );
}
