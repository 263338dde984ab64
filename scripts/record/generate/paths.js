// Makes a file of cases from a seed: calls on paths in and around the project, under settings that
// are spread over all four files. It varies what batch.js holds still, and keeps its commands simple.
import { posix } from 'node:path';
import { list, seeded } from './random.js';

const CALLS_PER_CASE = 25;
const PROJECT = '/home/user/learnpath';
const SCOPES = ['user', 'project', 'local', 'managed'];
const MODES = list('default ¦ acceptEdits ¦ acceptEdits ¦ plan ¦ dontAsk ¦ bypassPermissions');

const TEXT_FILES = list(`
  README.md ¦ .env ¦ docs/a.md ¦ src/main.py ¦ src/.env ¦ secrets/key.pem ¦ ../notes.txt ¦ ../.ssh/id
  ../shared/a.md ¦ ../shared/.env ¦ ../shared/secrets/key.pem ¦ ../other/b.txt`);
const WORKSPACE = {
  ...Object.fromEntries(TEXT_FILES.map((path) => [path, 'a\n'])),
  'to-notes': { symlink: '/home/user/notes.txt' },
  'to-shared': { symlink: '/home/user/shared' },
  'to-env': { symlink: '.env' },
  '../to-readme': { symlink: `${PROJECT}/README.md` },
};

const PATHS = {
  file: [...TEXT_FILES, ...list('to-notes ¦ to-shared/a.md ¦ to-env ¦ ../to-readme ¦ .git/HEAD')],
  folder: list(
    '. ¦ docs ¦ src ¦ secrets ¦ .. ¦ ../shared ¦ ../shared/secrets ¦ ../other ¦ to-shared',
  ),
  // A `#` becomes a number, so that the file does not exist yet.
  new: list(`
    #.md ¦ docs/#.md ¦ src/#.py ¦ secrets/#.pem ¦ #/.env ¦ .github/#.yml ¦ .claude/#.md ¦ .vscode/#.json
    .claude/skills/#/SKILL.md ¦ ../#.txt ¦ ../.claude/#.md ¦ ../shared/#.md ¦ ../shared/docs/#.md
    ../shared/.git/# ¦ ../other/#.txt ¦ to-shared/#.md ¦ /tmp/#.txt`),
};
const COMMANDS = list(`
  cat <file> ¦ head -n 3 <file> ¦ wc -l < <file> ¦ diff <file> <file> ¦ sed -n 1p <file> ¦ make <file>
  ls <folder> ¦ grep -r a <folder> ¦ find <folder> -name a.md ¦ cd <folder> && ls ¦ touch <new>
  mkdir -p <new> ¦ echo a > <new> ¦ echo a >> <file> ¦ echo a | tee <new> ¦ cp <file> <new>
  cp <file> <folder> ¦ mv <file> <new> ¦ mv <file> <folder> ¦ rm <file> ¦ sed -i 's/a/b/' <file>`);

const PATTERNS = list(`
  .env ¦ ./.env ¦ /.env ¦ **/.env ¦ *.pem ¦ *.md ¦ ** ¦ /** ¦ //** ¦ docs/** ¦ /docs/** ¦ ./src/** ¦ secrets
  secrets/** ¦ .claude/** ¦ to-shared/** ¦ ../shared/** ¦ ~/** ¦ ~/.ssh/** ¦ ~/notes.txt ¦ ~/shared/**
  //home/user/other/** ¦ //tmp/**`);
const PROGRAMS = list('cat ¦ ls ¦ grep ¦ echo ¦ tee ¦ touch ¦ mkdir ¦ cp ¦ mv ¦ rm ¦ sed ¦ make');
const DIRECTORIES = list(
  '../shared ¦ /home/user/shared ¦ ~/shared ¦ ~ ¦ ../other/ ¦ to-shared ¦ /tmp',
);

function chooseSettings({ chance, pick }) {
  const settings = {};
  const inAnyFile = () => (settings[pick(SCOPES)] ??= { permissions: {} }).permissions;
  const chooseRule = () =>
    chance(0.75)
      ? `${pick(['Read', 'Read', 'Edit', 'Edit', 'Write'])}(${pick(PATTERNS)})`
      : `Bash(${pick(PROGRAMS)} *)`;

  for (const verdict of ['allow', 'allow', 'allow', 'allow', 'deny', 'deny', 'ask', 'ask'])
    if (chance(0.55)) (inAnyFile()[verdict] ??= []).push(chooseRule());
  if (chance(0.1)) (inAnyFile().allow ??= []).push(pick(['Bash', 'Read', 'Edit', 'Write']));
  if (chance(0.6)) inAnyFile().additionalDirectories = [pick(DIRECTORIES)];
  if (chance(0.7)) inAnyFile().defaultMode = pick(MODES);
  if (chance(0.2)) inAnyFile().blockReadsOutsideWorkingDirectories = true;
  if (chance(0.2)) inAnyFile().blockWritesOutsideWorkingDirectories = true;
  if (chance(0.1)) inAnyFile().denyInsteadOfPrompting = true;
  if (chance(0.1)) inAnyFile().disableBypassPermissionsMode = 'disable';
  if (chance(0.1)) (settings.managed ??= {}).allowManagedPermissionRulesOnly = true;
  return settings;
}

function chooseCall({ chance, pick }, number) {
  const relative = (kind) => pick(PATHS[kind]).replace('#', `new-${number}`);
  const absolute = (kind) => posix.resolve(PROJECT, relative(kind));
  const either = (kind) => (chance(0.6) ? relative(kind) : absolute(kind));

  if (chance(0.6)) {
    const command = pick(COMMANDS).replace(/<([a-z]+)>/g, (_, kind) => either(kind));
    return { tool: 'Bash', input: { command } };
  }
  if (chance(0.25))
    return { tool: pick(['Grep', 'Glob']), input: { pattern: 'a', path: either('folder') } };
  return chance(0.5)
    ? { tool: 'Read', input: { file_path: absolute('file') } }
    : { tool: 'Write', input: { file_path: absolute('new'), content: 'a\n' } };
}

export function generatePathBatch(seed, calls) {
  const random = seeded(seed);
  const cases = Array.from({ length: Math.ceil(calls / CALLS_PER_CASE) }, (_, index) => ({
    id: `paths-${seed}/${index + 1}`,
    compare: 'decision',
    dryRun: true,
    settings: chooseSettings(random),
    steps: Array.from({ length: CALLS_PER_CASE }, (_, number) => ({
      ...chooseCall(random, number),
      answer: 'reject',
    })),
  }));
  return { workspace: WORKSPACE, cases };
}
