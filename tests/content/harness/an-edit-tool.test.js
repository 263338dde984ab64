import { expect, test } from 'vitest';
import workbench from '../../../content/lessons/harness/an-edit-tool/edit.workbench.ts';
import {
  STALE_EDIT,
  story,
  tries,
} from '../../../content/lessons/harness/an-edit-tool/examples.ts';
import { between, changed, testMistakes, testRightSolutions } from '../../support/workbench.js';
import withStreams from './solutions/with-streams.js?raw';

const READ_FIRST =
  '    if (!lastSeen.has(file)) throw new Error(`Read ${path} before you edit it.`);\n';
const UNCHANGED = 'lastSeen.get(file) !== text';
const REFUSE_STALE = 'throw new Error(`${path} has changed. Read it again.`);';
const EMPTY =
  "if (oldText === '') throw new Error('old_text is empty. Give the text to replace.');";
const SPLIT = 'text.split(fitEndings(oldText))';
const JOIN = 'pieces.join(fitEndings(newText))';
const NONE = "throw new Error('old_text is not in the file. Copy it exactly.')";
const SEVERAL = 'throw new Error(`old_text occurs ${matches} times. Add the lines around it.`)';
const EDITING = between(workbench.reference, '  async run({ path, old_text', 'const bashTool');

testRightSolutions(workbench, {
  'a whole other program, with streams': withStreams,
  'goes by the time of the last save, and splices the text by position': changed(
    workbench.reference,
    ['readFile, writeFile }', 'readFile, stat, writeFile }'],
    ['lastSeen.set(file, text)', 'lastSeen.set(file, await savedAt(file))'],
    ['lastSeen.set(file, content)', 'lastSeen.set(file, await savedAt(file))'],
    [
      EDITING,
      String.raw`async run({ path, old_text, new_text }) {
          const file = resolve(path);
          if (lastSeen.get(file) !== (await savedAt(file))) throw new Error('Read it first.');
          const text = await readFile(file, 'utf8');
          const ending = /\r?\n/.exec(text)?.[0] ?? '\n';
          const [from, to] = [old_text, new_text].map((part) => part.split(/\r?\n/).join(ending));
          const start = text.indexOf(from);
          if (start < 0) throw new Error('Not found.');
          if (start !== text.lastIndexOf(from)) throw new Error('Ambiguous.');
          await writeFile(file, text.slice(0, start) + to + text.slice(start + from.length));
          lastSeen.set(file, await savedAt(file));
          return 'OK';
        },
      };
      const savedAt = async (file: string) => String((await stat(file)).mtimeMs);
      `,
    ],
  ),
  'numbers the lines, keeps every version that it has seen, and matches with an escaped pattern':
    changed(
      workbench.reference,
      ['new Map<string, string>()', 'new Set<string>()'],
      ['lastSeen.set(file, text)', 'lastSeen.add(file + text)'],
      ['lastSeen.set(file, content)', 'lastSeen.add(file + content)'],
      [
        '    return text;',
        String.raw`return text.split(/\r?\n/).map((line, i) => i + 1 + '\t' + line).join('\n');`,
      ],
      [
        EDITING,
        String.raw`async run({ path, old_text, new_text }) {
            const raw = await readFile(path, 'utf8');
            if (!lastSeen.has(resolve(path) + raw)) throw new Error('You have not seen this text.');
            const text = raw.replaceAll('\r\n', '\n');
            [old_text, new_text] = [old_text, new_text].map((part) => part.replaceAll('\r\n', '\n'));
            const pattern = new RegExp(old_text.replace(/[^\w\s]/g, '\\$&'), 'g');
            const found = [...text.matchAll(pattern)].length;
            if (found !== 1) throw new Error('Wanted 1 match for ' + old_text + ', found ' + found);
            let edited = text.replace(pattern, () => new_text);
            if (text !== raw) edited = edited.replaceAll('\n', '\r\n');
            await writeFile(path, edited);
            lastSeen.add(resolve(path) + edited);
            return edited;
          },
        };
        `,
      ],
    ),
});

testMistakes(workbench, [
  {
    name: 'leaves the tool out of the list',
    edits: [['writeTool, editTool,', 'writeTool,']],
    check: /Tells the model/,
    says: /no tool named `edit_file`/,
  },
  {
    name: 'trims the file',
    edits: [[JOIN, `${JOIN}.trim()`]],
    check: /Replaces one piece/,
    says: /should now hold/,
  },
  {
    name: 'refuses an empty new_text',
    edits: [["oldText === ''", '!oldText || !newText']],
    check: /Replaces one piece/,
    says: /with `""`. That edit should work/,
  },
  {
    name: 'reports success when nothing matches',
    edits: [[NONE, 'return text']],
    check: /exactly one match/,
    says: /not in .* does not have `is_error`/,
  },
  {
    name: 'replaces every match',
    edits: [[SEVERAL, '{}']],
    check: /exactly one match/,
    says: /twice. That edit should be refused/,
  },
  {
    name: 'gives one error for none and for several',
    edits: [NONE, SEVERAL].map((old) => [old, 'throw new Error(`Cannot replace ${oldText}`)']),
    check: /exactly one match/,
    says: /say the same of both/,
  },
  {
    name: 'accepts an empty old_text',
    edits: [[EMPTY, '']],
    check: /exactly one match/,
    says: /empty `old_text`/,
  },
  {
    name: 'uses String.replace',
    edits: [[JOIN, 'text.replace(fitEndings(oldText), fitEndings(newText))']],
    check: /literally/,
    says: /`new_text` was .*\$&/,
  },
  {
    name: 'makes a regular expression of old_text',
    edits: [[SPLIT, 'text.split(new RegExp(fitEndings(oldText)))']],
    check: /literally/,
    says: /`old_text` was/,
  },
  {
    name: 'does not fit old_text to the line endings',
    edits: [['fitEndings(oldText)', 'oldText']],
    check: /line endings/,
    says: /your result is an error/,
  },
  {
    name: 'does not fit new_text to the line endings',
    edits: [['fitEndings(newText)', 'newText']],
    check: /line endings/,
    says: /should now hold/,
  },
  {
    name: 'doubles a carriage return that the model sent',
    edits: [[String.raw`/\r?\n/g`, String.raw`/\n/g`]],
    check: /line endings/,
    says: /\\r\\n.*your result is an error/,
  },
  {
    name: 'turns the whole file into LF',
    edits: [
      [SPLIT, "text.replaceAll('\\r\\n', '\\n').split(oldText)"],
      ['fitEndings(newText)', 'newText'],
    ],
    check: /line endings/,
    says: /should now hold/,
  },
  {
    name: 'edits a file that was never read',
    edits: [
      [READ_FIRST, ''],
      [UNCHANGED, `lastSeen.has(file) && ${UNCHANGED}`],
    ],
    check: /only after the model has read/,
    says: /having read only/,
  },
  {
    name: 'keys the note by the path as it was written',
    edits: [
      ['{ path }) {\n    const file = resolve(path)', '{ path }) {\n    const file = path'],
      ['new_text }) {\n    const file = resolve(path)', 'new_text }) {\n    const file = path'],
    ],
    check: /only after the model has read/,
    says: /read `\.\/.*the same file/,
  },
  {
    name: 'does not note its own edit',
    edits: [['lastSeen.set(file, edited);', '']],
    check: /no new read/,
    says: /Nobody else had touched it/,
  },
  {
    name: 'does not note its own write',
    edits: [['lastSeen.set(file, content);', '']],
    check: /no new read/,
    says: /had just written/,
  },
  {
    name: 'does not look for a change',
    edits: [[UNCHANGED, 'false']],
    check: /has changed/,
    says: /the user changed \d+ to \d+/,
  },
  {
    name: 'goes by the size of the file',
    edits: [[UNCHANGED, 'lastSeen.get(file)?.length !== text.length']],
    check: /has changed/,
    says: /should be refused/,
  },
  {
    name: 'counts its own refusal as a read',
    edits: [[REFUSE_STALE, `{ lastSeen.set(file, text); ${REFUSE_STALE} }`]],
    check: /has changed/,
    says: /sent the same call again/,
  },
]);

test('the lesson’s examples turn out as its figures say', () => {
  const errorsIn = (moments) => moments.map(({ result }) => result?.isError);
  expect(errorsIn(tries)).toEqual([true, true, false]);
  expect(errorsIn(story)).toEqual([true, false, undefined, true, false, false, false]);
  expect(story[3].result.text).toMatch(/has changed/);
  expect(STALE_EDIT).toBe('port = 44380');
});
