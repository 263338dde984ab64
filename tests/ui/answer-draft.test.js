import { expect, test } from 'vitest';
import { fieldValuesOf, textToSend, unplacedText } from '../../src/ui/sandbox/run/answer-draft.ts';

const FIELDS = [
  { label: 'File', kind: 'text' },
  { label: 'Line', kind: 'number' },
];

test('fields keep their spaces while they are typed, and are sent trimmed and in order', () => {
  const draft = { answer: '', fields: { Line: ' 14 ', File: 'my ' } };
  expect(fieldValuesOf(draft, FIELDS)).toEqual({ File: 'my ', Line: ' 14 ' });
  expect(textToSend(draft, FIELDS)).toBe('File: my\nLine: 14');
});

test('an answer that Back has put back fills the fields', () => {
  const draft = { answer: 'File: auth.py\nLine: 14' };
  expect(fieldValuesOf(draft, FIELDS)).toEqual({ File: 'auth.py', Line: '14' });
  expect(unplacedText(draft, FIELDS)).toBe('');
});

test('free text from before the exercise had fields is still shown, and is not sent', () => {
  const draft = { answer: 'The bug: auth.py, line 14', fields: { File: 'auth.py' } };
  expect(unplacedText(draft, FIELDS)).toBe('The bug: auth.py, line 14');
  expect(textToSend(draft, FIELDS)).toBe('File: auth.py\nLine: ');
});

test('without fields, the text is sent as it is', () => {
  expect(textToSend({ answer: ' Done. ' }, [])).toBe(' Done. ');
});
