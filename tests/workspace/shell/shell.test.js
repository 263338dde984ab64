import { describe, expect, test } from 'vitest';
import { workspaceWith } from '../../support/workspace.js';

const output = async (line, files) => {
  const { stdout, stderr } = await workspaceWith(files).sh(line);
  return stdout + stderr;
};

describe('the shell', () => {
  test.each([
    ['while true; do :; done', /own limits/],
    ['f() { f; }; f', /own limits/],
    ['s=x; while true; do s=$s$s; done; echo $s', /own limits/],
    ['echo x > missing/a', /no such file/i],
  ])('%s ends with a message', async (line, message) => {
    expect(await output(line)).toMatch(message);
  });

  test('a full workspace states its limit, and loses nothing', async () => {
    const workspace = workspaceWith({ kept: 'kept', big: new Uint8Array(64 * 2 ** 20 - 100) });
    expect((await workspace.sh('seq 1000 >> kept')).stderr).toContain('64 MB');
    expect((await workspace.sh('cat kept')).stdout).toBe('kept');
  });

  test('sleeping moves the clock, and jobs interleave by it', async () => {
    expect(
      await output('(sleep 2; echo b >> log) & sleep 1; echo a >> log; wait; cat log; date +%S'),
    ).toBe('a\nb\n02\n');
    expect(await output('timeout 1 sleep 5; echo $?')).toBe('124\n');
    expect(await output('sleep 50 & kill $!; echo $?')).toBe('0\n');
  });

  // Each expected output is what GNU bash 5 and coreutils print for the same line.
  test.each([
    ['env A=1 bash show.sh; bash show.sh', '[1][]\n[][]\n'],
    ['env A=1 B="x y=z" bash show.sh', '[1][x y=z]\n'],
    ["env A='$(echo x) *' bash show.sh", '[$(echo x) *][]\n'],
    ['B=2; env A=1 bash show.sh', '[1][]\n'],
    ['export B=2; env A=1 bash show.sh', '[1][2]\n'],
    ['export B=2; env -u B A=1 bash show.sh', '[1][]\n'],
    ['export B=2; env -i A=1 bash show.sh', '[1][]\n'],
    ['export B=2; env - A=1 bash show.sh', '[1][]\n'],
    ['env -u 2>/dev/null; echo $?', '125\n'],
    ['env A=1 true; A=3; bash show.sh', '[][]\n'],
    ['env A=1 bash show.sh & wait', '[1][]\n'],
    ['A=1; export B=2; { echo $A; bash show.sh; } & wait', '1\n[][2]\n'],
    ['A=1 timeout 5 bash show.sh', '[1][]\n'],
    ['env -i A=1', 'A=1\n'],
    ['echo é | env A=1 cat', 'é\n'],
  ])('%s passes on the variables that bash does', async (line, printed) => {
    expect(await output(line, { 'show.sh': 'echo "[$A][$B]"\n' })).toBe(printed);
  });

  test.each([
    ['grep -r x .', './.hidden:x\n./d/a.py:x\n./d/b.txt:x\n'],
    ['grep -rl x', '.hidden\nd/a.py\nd/b.txt\n'],
    ['grep -rn --include "*.py" x d/', 'd/a.py:1:x\n'],
    ['grep -rc x . --exclude-dir=d', './.hidden:1\n'],
    ['grep -r -e x d/a.py', 'x\n'],
    ['grep -H x d/a.py', 'd/a.py:x\n'],
    ['grep -rne x d', 'd/a.py:1:x\nd/b.txt:1:x\n'],
    ['rg -ng=*.py x', 'd/a.py:1:x\n'],
    ['printf "x\\nX\\n" | rg x', 'x\n'],
  ])('%s prints what the real program does', async (line, printed) => {
    expect(await output(line, { '.hidden': 'x\n', 'd/a.py': 'x\n', 'd/b.txt': 'x\n' })).toBe(
      printed,
    );
  });
});

describe('git', () => {
  const afterFirstCommit = (line) =>
    output(`git init -q -b main && git add -A && git commit -qm First && ${line}`, {
      a: 'one\n',
      b: 'two\n',
      '.gitignore': '*.log\n',
    });

  test.each([
    ['echo x >> a && rm b && touch c d.log && git status --short', ' M a\n D b\n?? c\n'],
    ['git rm -q b && git status -s', 'D  b\n'],
    ['echo x > a && git restore a && cat a', 'one\n'],
    ['echo x > a && git add a && git restore --staged a && git status -s', ' M a\n'],
    ['echo x > a && git diff | tail -n 3', '@@ -1 +1 @@\n-one\n+x\n'],
    [
      'git checkout -qb topic && echo x > a && git commit -qam Second && git checkout -q main && cat a && git show topic:a && git branch',
      'one\nx\n* main\n  topic\n',
    ],
    [
      'sleep 30 && git commit -q --allow-empty -m Second && git log --format=%s && git log --since="10 seconds ago" --format=%s',
      'Second\nFirst\nSecond\n',
    ],
    ['git rev-list --count HEAD && git shortlog -sn HEAD', '1\n     1\tLearner\n'],
  ])('%s', async (line, printed) => {
    expect(await afterFirstCommit(line)).toBe(printed);
  });

  test('says what it does not model', async () => {
    expect(await afterFirstCommit('git rebase main')).toContain('not modelled');
  });
});
