import { describe } from 'vitest';
import tools from '../../../content/lessons/harness/tools-and-dispatch/tools.workbench.ts';
import { testMistakes, testRightSolutions } from '../../support/workbench.js';
import asEvents from './solutions/as-events.js?raw';
import byRecursion from './solutions/by-recursion.js?raw';
import withStreams from './solutions/with-streams.js?raw';

const READ = "readFile(path, 'utf8')";
const FAIL = 'fail(new Error(`${output}\\nExit code: ${error.code}`))';
const CHECK_INPUT = 'checkInput(tool, call.input)';
const CUT = '`${text.slice(0, half)}\\n${note}\\n${text.slice(-half)}`';

testRightSolutions(tools, {
  'a whole other program, with streams': withStreams,
  'recurses, and returns its failures': byRecursion,
  'prints as it goes, from a generator': asEvents,
});

describe('the tools', () => {
  testMistakes(tools, [
    {
      name: 'leaves a tool out',
      edits: [['writeTool, bashTool]', 'writeTool]']],
      check: /all three/,
      says: /no tool named `bash`/,
    },
    {
      name: 'sends no descriptions',
      edits: [['{ name, description, input_schema', '{ name, input_schema']],
      check: /all three/,
      says: /`read_file` no description/,
    },
    {
      name: 'gives a parameter another name',
      edits: [["{ command: 'The", "{ cmd: 'The"]],
      check: /all three/,
      says: /no property `command`/,
    },
    {
      name: 'requires nothing',
      edits: [['properties, required }', 'properties }']],
      check: /all three/,
      says: /does not list `path`/,
    },
    {
      name: 'requires a parameter of its own',
      edits: [["{ command: 'The", "{ reason: 'Why.', command: 'The"]],
      check: /all three/,
      says: /also requires `reason`/,
    },
    {
      name: 'makes only one folder',
      edits: [['{ recursive: true })', '{}).catch(() => {})']],
      check: /Writes a file/,
      says: /no such file/,
    },
    {
      name: 'changes the text that it writes',
      edits: [['writeFile(path, content)', 'writeFile(path, content.trim())']],
      check: /Writes a file/,
      says: /and the file has/,
    },
    {
      name: 'takes an empty text for a missing one',
      edits: [["typeof value !== 'string'", '!value']],
      check: /Writes a file/,
      says: /write `""`.*no such file/,
    },
    {
      name: 'drops stderr',
      edits: [['stdout + stderr', 'stdout || stderr']],
      check: /both of its streams/,
      says: /on stderr/,
    },
    {
      name: 'takes stderr for a failure',
      edits: [
        ['if (!error)', 'if (!error && !stderr)'],
        ['error.code', 'error?.code'],
      ],
      check: /both of its streams/,
      says: /status was 0/,
    },
    {
      name: 'passes on Node’s error, which lacks stdout',
      edits: [[FAIL, 'fail(error)']],
      check: /command failed/,
      says: /on stdout before it failed/,
    },
    {
      name: 'ignores the exit status',
      edits: [[FAIL, 'succeed(output)']],
      check: /command failed/,
      says: /looks like a success/,
    },
  ]);
});

describe('calls that fail', () => {
  testMistakes(tools, [
    {
      name: 'does not mark an error',
      edits: [['is_error: true', 'is_error: false']],
      check: /thrown error/,
      says: /does not have `is_error`/,
    },
    {
      name: 'lets a tool’s error past the catch',
      edits: [
        [FAIL, 'succeed(`${output} ${error.code}`)'],
        [
          'resultFor(call, await tool.run(input))',
          'tool.run(input).then((text) => resultFor(call, text))',
        ],
      ],
      check: /thrown error/,
      says: /ended with an error.*ENOENT/,
    },
    {
      name: 'hides why a read failed',
      edits: [[READ, `${READ}.catch(() => Promise.reject('It failed.'))`]],
      check: /thrown error/,
      says: /neither names the file/,
    },
    {
      name: 'skips the calls after one that fails',
      edits: [
        [
          'results.push(await dispatch(call))',
          "results.push(results.at(-1)?.is_error ? resultFor(call, 'Skipped.') : await dispatch(call))",
        ],
      ],
      check: /thrown error/,
      says: /also asked for/,
    },
    {
      name: 'falls back on the first tool',
      edits: [['if (tool) return tool;', 'return tool ?? readTool;']],
      check: /does not exist/,
      says: /`open_.*does not have `is_error`/,
    },
    {
      name: 'looks a tool up in a plain object',
      edits: [
        [
          'TOOLS.find((candidate) => candidate.name === name)',
          'Object.fromEntries(TOOLS.map((one) => [one.name, one]))[name]',
        ],
      ],
      check: /does not exist/,
      says: /`constructor`.*neither gives that name/,
    },
    {
      name: 'leaves it to Node to check the input',
      edits: [[CHECK_INPUT, 'call.input']],
      check: /Refuses input/,
      says: /no `content`.*does not name/,
    },
    {
      name: 'turns any value into a string',
      edits: [['input[parameter];', 'input[parameter]?.toString();']],
      check: /Refuses input/,
      says: /an array for `content`.*made anyway/,
    },
  ]);
});

describe('long results', () => {
  testMistakes(tools, [
    {
      name: 'cuts nothing',
      edits: [['shorten(text) }', 'text }']],
      check: /Cuts/,
      says: /A file had 50,000 characters, and your result has 50,000/,
    },
    {
      name: 'does not cut an error',
      edits: [['is_error: true', 'content: messageOf(error), is_error: true']],
      check: /Cuts/,
      says: /A failed command’s output.*most allowed/,
    },
    {
      name: 'cuts without a word',
      edits: [['${note}', '...']],
      check: /Cuts/,
      says: /no words to tell the model/,
    },
    {
      name: 'sends the note alone',
      edits: [[CUT, 'note']],
      check: /Cuts/,
      says: /none of its lines/,
    },
    {
      name: 'cuts a short text',
      edits: [['= 10_000', '= 1_000']],
      check: /Cuts/,
      says: /had only 1,500 characters/,
    },
  ]);
});
