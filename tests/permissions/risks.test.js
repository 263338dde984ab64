import { expect, test } from 'vitest';
import { riskOfOpenEnded, runsOthers } from '../../src/permissions/programs/risks.ts';

test.each([
  ['python3', 'runs-anything'],
  ['/usr/bin/python3.12 -c', 'runs-anything'],
  ['python3 -m pytest', undefined],
  ['timeout 5', 'runs-anything'],
  ['timeout 5 pytest', undefined],
  ['timeout 5 rm', 'deletes'],
  ['npx', 'runs-anything'],
  ['npx eslint', undefined],
  ['uv run python', 'runs-anything'],
  ['docker run --rm', 'runs-anything'],
  ['docker ps', undefined],
  ['git', 'runs-anything'],
  ['git status', undefined],
  ['git -C app push', 'publishes'],
  ['rm -f', 'deletes'],
  ['gh api', 'publishes'],
  ['gh pr view', undefined],
  ['docker compose -f a.yml run', 'runs-anything'],
  ['docker compose -f a.yml down -v', 'deletes'],
  ['docker compose -f a.yml ps', undefined],
  ['aws --profile p s3 cp a s3://b', 'publishes'],
  ['git --no-pager log', undefined],
  ['cmd /c', 'runs-anything'],
  ['cmd /c del x', 'deletes'],
  ['npx -p foo', 'runs-anything'],
  ['npx -y eslint', undefined],
  ['dotenv -e .env', 'runs-anything'],
  ['python3 -W ignore', 'runs-anything'],
  ['bash -n build.sh', undefined],
  ['python3 -m pytest -c a.ini', undefined],
  ['uv run --frozen', 'runs-anything'],
  ['uv run --with rich python', 'runs-anything'],
  ['uv run --frozen pytest', undefined],
  ['npm', 'runs-anything'],
  ['npm run', undefined],
  ['npm --version', undefined],
  ['python3 --version', undefined],
  ['sed -n', 'runs-anything'],
  ['find .', 'runs-anything'],
  ['git branch', 'deletes'],
  ['git branch --list', undefined],
  ['git config --get', undefined],
])('with anything after it, `%s` has the risk %s', (start, risk) => {
  expect(riskOfOpenEnded(start.split(' '))?.risk).toBe(risk);
});

test.each([
  ['python3 -m pytest', true],
  ['npx eslint', true],
  ['bash build.sh', true],
  ['npm test', false],
])('whether `%s` runs others is %s', (start, expected) => {
  expect(runsOthers(start.split(' '))).toBe(expected);
});
