// Real git would carry out each of these lines. The sandbox must say that it cannot, and must leave
// everything as it was.
import { expect, test } from 'vitest';
import { workspaceWith } from '../../support/workspace.js';
import { FILES, HISTORY, STATE } from './project.js';

const EVERYTHING = `${STATE}; git diff; git diff --cached; git stash list; cat .git/config *.txt`;

const STASHED = 'echo stashed >> words.txt && git stash';
const STASHED_WITH_NEW_FILE = 'echo new > new.txt && echo stashed >> words.txt && git stash -u';
const CLONED =
  'mkdir -p .git/refs/remotes/origin && git rev-parse topic > .git/refs/remotes/origin/fix';

test.each([
  ['git stash pop', `${STASHED} && echo other >> words.txt && git commit -am Other`],
  ['git stash apply', `${STASHED} && git mv words.txt list.txt && git commit -m Move`],
  ['git stash apply', 'git mv words.txt a.txt && git stash && git mv words.txt b.txt'],
  ['git stash pop -q', 'touch a && git add a && git stash && mkdir a && touch a/b && git add a'],
  ['git stash pop', `${STASHED_WITH_NEW_FILE} && echo mine > new.txt`],
  ['git stash pop', `${STASHED_WITH_NEW_FILE} && echo mine >> words.txt`],
  ['git stash pop --index', 'git rm words.txt && git stash && git rm README.md'],
  ['git stash branch fix', STASHED],
  ['git stash -p', 'echo x >> words.txt'],
  ['git stash --all', 'touch a.log'],
  ['git stash -u', 'git init inner'],
  ['git show stash', STASHED],
  ['git log --graph --all', STASHED],
  ['git log --graph --stat', 'true'],
  ['git log --follow src', 'true'],
  ['git reset --keep HEAD~1', 'true'],
  ['git reset --hard main@{1}', 'true'],
  ['git switch --orphan fresh', 'true'],
  ['git switch fix', CLONED],
  ['git checkout -b fix origin/fix', CLONED],
  ['git rev-parse --all', 'true'],
  ['git ls-files --unmerged', 'true'],
  ['git diff HEAD~1:words.txt words.txt', 'true'],
  ['git diff /dev/null words.txt', 'true'],
  ["git grep -P '(?>one)'", 'true'],
  ['git clean -fX', 'touch a.log'],
  ['git tag -a v1', 'true'],
  ['git config core.autocrlf true', 'true'],
  ['git config --global user.name Ann', 'true'],
  ['git -c status.short=true status', 'true'],
  ['git remote show origin', 'git remote add origin url'],
])('%s is refused after: %s', async (line, setup) => {
  const { sh } = workspaceWith(FILES);
  expect(await sh(`${HISTORY} && ${setup}`)).toMatchObject({ exitCode: 0 });
  const before = await sh(EVERYTHING);

  expect(await sh(line)).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/^git: .* is not modelled in this sandbox/),
    exitCode: 128,
  });
  expect(await sh(EVERYTHING)).toEqual(before);
});
