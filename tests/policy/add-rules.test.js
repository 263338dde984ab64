import { expect, test } from 'vitest';
import { withRulesAdded } from '../../src/policy/suggest/add-rules.ts';

const RULES = ['Bash(npm test)', 'Bash(pytest -k "a")'];

test.each(['', '{}', '\uFEFF{\r\n  "permissions": {}\r\n}\r\n'])(
  'rules are added to %j',
  (text) => {
    expect(JSON.parse(withRulesAdded(text, RULES))).toEqual({ permissions: { allow: RULES } });
  },
);

test('all else in the file is kept', () => {
  const text = JSON.stringify({ model: 'a', permissions: { allow: ['Edit'], deny: ['Read(a)'] } });
  expect(JSON.parse(withRulesAdded(text, RULES))).toEqual({
    model: 'a',
    permissions: { allow: ['Edit', ...RULES], deny: ['Read(a)'] },
  });
});

test.each([
  '{"permissions": ',
  '[]',
  '{"permissions": null}',
  '{"permissions": {"allow": "Edit"}}',
  '{"permissions": {"allow": null}}',
  '{"permissions": {}, "permissions": {}}',
])('%s, in which they would not count, is left alone', (text) => {
  expect(withRulesAdded(text, RULES)).toBeUndefined();
});
