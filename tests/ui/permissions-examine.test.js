import { expect, test } from 'vitest';
import { mergeSettings } from '../../src/permissions/settings/settings.ts';
import { examine } from '../../src/ui/permissions/examine.ts';

const permissions = { allow: ['Bash'], deny: ['Read(./.env)', 'Bash(rm *)'] };
const settings = mergeSettings({ project: JSON.stringify({ permissions }) });
const checkIn = (root, line) => examine(line, settings, { root });

test.each([
  ['npm\u00A0test', /no-break space/],
  ['Read(".env")', /Leave out the quotes: `Read\(.env\)`/],
  ["read('.env')", /quotes/],
  ['Read(“.env”)', /quotes/],
  ['Read(".env)', /quotes/],
  ['Bash("rm -rf a")', /quotes/],
  ['Read(.env', /in brackets/],
  ['read(.env', /in brackets/],
  ['Read (.env)', /in brackets/],
  ['Read .env', /in brackets/],
  ['Bash(rm -rf a', /in brackets/],
  ['Read', /Say what Read is given/],
  ['Read()', /Say what Read is given/],
  ['Bash()', /Say what Bash is given/],
  ['Read({"file_path": ""})', /Say what Read is given/],
  ['Read({"file_path": ".env")', /not valid JSON/],
  ['Read(file_path=.env)', /Give only the value/],
  ['Grep(pattern: "KEY", path: ".env")', /Give only the value/],
  ['Read( .env )', /spaces/],
  ['Read(**/.env*)', /That is a rule/],
  ['Bash(rm:*)', /That is a rule/],
])('%s gets no verdict', (line, problem) => {
  expect(checkIn('/home/user/project', line)).toEqual({ problem: expect.stringMatching(problem) });
});

test.each([
  ['Read(.env)', 'deny'],
  ['Read({"file_path": ".env"})', 'deny'],
  ['Bash(rm a)', 'deny'],
  ['Bash("./my tool" a "b")', 'allow'],
  ['Glob({a,b}/*.py)', 'allow'],
  ['bash', 'allow'],
  ['bash run.sh', 'allow'],
  ['read line', 'allow'],
  ['greet() { echo hi; }', 'allow'],
  ['WebSearch', 'ask'],
])('%s is taken as typed', (line, verdict) => {
  expect(checkIn('/home/user/project', line).decision.verdict).toBe(verdict);
});

test.each(['', '  ', '/', 'project'])('a directory of %j gets no verdict', (root) => {
  expect(checkIn(root, 'Read(/etc/passwd)').problem).toMatch(/full directory/);
});

test.each(['~/app', 'C:\\Users\\ana\\app', ' /srv/app/ '])('a directory of %j is used', (root) => {
  expect(checkIn(root, 'Read(.env)').decision.verdict).toBe('deny');
  expect(checkIn(root, 'Read(/etc/passwd)').decision.verdict).toBe('ask');
});

test('a command may start by setting a variable named like an input', () => {
  expect(checkIn('/home/user/project', 'Bash(url=a; make)').decision.verdict).toBe('allow');
});
