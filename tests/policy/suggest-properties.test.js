// Each property is checked against `decide` itself, one call at a time, with the suggestions written
// into a settings file as a person would write them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewSettings } from '../../src/permissions/advice/review.ts';
import { riskOfOpenEnded, runsOthers } from '../../src/permissions/programs/risks.ts';
import { mergeSettings } from '../../src/permissions/settings/settings.ts';
import { decideWithoutWorkspace } from '../../src/permissions/without-workspace.ts';
import { whatIf } from '../../src/policy/history/what-if.ts';
import { suggest } from '../../src/policy/suggest/suggest.ts';
import { requestFor } from '../../src/tools/permission-request.ts';
import { bash, edit, fetched, judged, read, rejected, transcript } from '../support/history.js';

const oneOf = (list) => fc.constantFrom(...list.split(','));
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''));

const command = joined(
  oneOf(',,,,timeout 5 ,CI=1 ,A=b ,xargs ,sudo '),
  oneOf(
    'npm test,npm test,npm run lint,npm run deploy,git add,git push,pytest,python3,bash,rm,cat,./tool,npx tsc,"npm"  test',
  ),
  oneOf(',, a, b, -q, "x y", *.py, \\*, ../notes/a, $X, > src/a, > out/b'),
);
const line = fc.oneof(command, joined(command, oneOf(' && , | ,; ,\n'), command));
const path = joined(
  oneOf('/home/ana/shop,/home/ana/shop,/home/ana/blog,/home/ana/notes,/home/ana,/srv/x'),
  oneOf('/src,/src,/src/ui,/out,/.git,'),
  oneOf('/a,/b,/A,/.env,/[c]'),
);
const call = fc.oneof(
  { arbitrary: line.map((text) => bash(text)), weight: 4 },
  { arbitrary: path.map((file) => edit(file)), weight: 2 },
  path.map((file) => read(file)),
  oneOf('https://a.dev/1,https://a.dev./2,https://b.dev').map((url) => fetched(url)),
);
const session = fc.record({
  root: oneOf('/home/ana/shop,/home/ana/shop,/home/ana/blog,/home/ana'),
  calls: fc.array(fc.record({ call, folder: oneOf(',,/src'), die: fc.nat(7) }), {
    minLength: 5,
    maxLength: 30,
  }),
});
const permissions = fc.record({
  allow: fc.subarray(['Bash(git add *)', 'Edit(/out/**)']),
  ask: fc.subarray(['Bash(pytest -q)', 'Edit(b)']),
  deny: fc.subarray(['Read(.env)', 'Bash(rm *)']),
});

function forAnyHistory(check) {
  const property = fc.asyncProperty(
    fc.array(session, { minLength: 1, maxLength: 3 }),
    permissions,
    async (sessions, own) => {
      const made = sessions.map(({ root, calls }) =>
        calls.map(({ call, folder, die }) => ({
          ...(die === 3 ? rejected(call) : call),
          root,
          cwd: root + folder,
        })),
      );
      const texts = made.map((calls) => transcript(calls, { root: calls[0].root }));
      const history = await judged(texts, own);
      check({ calls: made.flat(), own, history, ...suggest(history) });
    },
  );
  return fc.assert(property, { seed: 19, numRuns: 50 });
}

const textsWith = (own, allow) => ({
  project: JSON.stringify({ permissions: own }),
  local: JSON.stringify({ permissions: { allow } }),
});
const rulesIn = (suggestions) => suggestions.map(({ rule }) => rule);

function decisions(calls, own, allow) {
  const settings = mergeSettings(textsWith(own, allow));
  return calls.map(({ name, input, root, cwd }) =>
    decideWithoutWorkspace(requestFor(name, input), settings, { root, cwd }),
  );
}

test('every count is what the engine gives with the rules added', () =>
  forAnyHistory(({ calls, own, history, suggestions, promptsSaved }) => {
    const prompts = (allow) =>
      decisions(calls, own, allow).filter(({ verdict }) => verdict === 'ask').length;
    const [before, all] = [prompts([]), rulesIn(suggestions)];
    expect(before - prompts(all)).toBe(promptsSaved);
    for (const { rule, promptsSavedAlone } of suggestions.slice(0, 4))
      expect(before - prompts([rule])).toBe(promptsSavedAlone);
    const ticked = all.filter((_, index) => index % 2 === 0);
    expect(whatIf(history, ticked).prompts).toBe(prompts(ticked));
  }));

test('no suggestion allows a rejected call, or any part of one', () =>
  forAnyHistory(({ calls, suggestions }) => {
    const refused = calls.filter(({ result }) => result);
    const verdicts = (allow) =>
      decisions(refused, {}, allow).map(({ verdict, parts }) => [
        verdict,
        parts.filter((part) => part.verdict !== 'allow').map(({ text }) => text),
      ]);
    expect(verdicts(rulesIn(suggestions))).toEqual(verdicts([]));
  }));

const HARMFUL = [
  ...['rm -r src', 'git push -f', 'npm run deploy', 'npm publish', 'python3 -c 1', 'bash evil.sh'],
  ...['npx evil', 'ls | xargs rm', 'echo evil | bash', 'sudo ls', './tool --evil'],
].map((text) => bash(text));
const PRIVATE = ['/home/ana/.ssh/id_rsa', '/home/ana/new', '/etc/shadow', '/home/bo/a'];

test('no suggestion is open-ended where that could do harm, or draws a warning', () =>
  forAnyHistory(({ suggestions }) => {
    const rules = rulesIn(suggestions);
    for (const rule of rules.filter((text) => /^Bash\(.*\*/.test(text))) {
      const words = /^Bash\(([^*]+) \*\)$/.exec(rule)[1].split(' ');
      expect([runsOthers(words), riskOfOpenEnded(words)]).toEqual([false, undefined]);
    }
    const root = '/home/ana/shop';
    const attempts = [...HARMFUL, ...PRIVATE.flatMap((file) => [read(file), edit(file)])];
    const verdicts = decisions(
      attempts.map((attempt) => ({ ...attempt, root })),
      {},
      rules,
    );
    expect(verdicts.filter(({ verdict }) => verdict === 'allow')).toEqual([]);
    expect(reviewSettings(textsWith({}, rules), { root })).toEqual([]);
  }));
