import { expect, test } from 'vitest';
import { commands, paths } from '../../../content/lessons/harness/a-permission-gate/examples.ts';
import workbench from '../../../content/lessons/harness/a-permission-gate/gate.workbench.ts';
import { between, changed, testMistakes, testRightSolutions } from '../../support/workbench.js';
import withStreams from './solutions/with-streams.js?raw';

const LOG = 'console.log(`> ${call.name} ${JSON.stringify(call.input)}`);';
const IS_SAFE = 'SAFE_COMMANDS.includes(command)';
const IS_OUTSIDE = '!(await isInProject(path))';
const TARGET = 'await followLinks(resolve(path))';
const IS_INSIDE = '(target + sep).startsWith(project + sep)';
const IS_YES = "['y', 'yes'].includes(answer.trim().toLowerCase())";
const BY_TOOL = "tool === readTool ? 'allow' : 'ask'";
const IN_TURN = 'for (const call of calls) results.push(await dispatch(call));';
const AT_ONCE = 'results.push(...(await Promise.all(calls.map(dispatch))));';
const REFUSE = "throw new Error('The user refused this call.');";
const GATE = between(workbench.reference, 'const SAFE_COMMANDS', '// --- Dispatch');
const OBEY = between(workbench.reference, 'const verdict', 'return resultFor(call, await');

testRightSolutions(workbench, {
  'a whole other program, with streams': withStreams,
  'refuses every link, denies a longer ls, shares one terminal, and deletes the key': changed(
    workbench.reference,
    ['join, resolve,', 'join, relative, resolve,'],
    [
      GATE,
      String.raw`const terminal = createInterface({ input: process.stdin, output: process.stdout });
      async function guard(name: string, { path, command }: Record<string, string>) {
        if (name === 'bash') {
          if (/^ls( -\w+)*$/.test(command)) return;
          if (/^ls\b/.test(command)) throw new Error('Run ls by itself.');
        } else {
          let here = process.cwd();
          for (const part of relative(here, resolve(path)).split(sep)) {
            here = join(here, part);
            const entry = await lstat(here).catch(() => undefined);
            if (part === '..' || entry?.isSymbolicLink()) throw new Error('Out of bounds.');
          }
          if (name === 'read_file') return;
        }
        if (!/^y/i.test(await terminal.question('OK? '))) throw new Error('No.');
      }
      `,
    ],
    [OBEY, 'await guard(tool.name, input);'],
    [
      'console.log(await run(task));',
      'console.log(await run(task).finally(() => terminal.close()));',
    ],
    [
      'const env = { ...process.env, ANTHROPIC_API_KEY: undefined };',
      'delete process.env.ANTHROPIC_API_KEY;',
    ],
    ["{ shell: 'bash', env }", "{ shell: 'bash' }"],
  ),
  'wraps each tool in its own guards, follows links by hand, and queues calls made at once':
    changed(
      workbench.reference,
      ['realpath, writeFile', 'readlink, writeFile'],
      [LOG, ''],
      [OBEY, ''],
      [IN_TURN, AT_ONCE],
      [
        GATE,
        String.raw`async function locate(path: string): Promise<string> {
          if (path === sep) return path;
          const folder = await locate(dirname(path));
          const here = join(folder, basename(path));
          return readlink(here).then((target) => locate(resolve(folder, target)), () => here);
        }
        async function confine({ path }: Record<string, string>) {
          if (!(await locate(resolve(path))).startsWith(process.cwd() + sep)) throw 'Denied.';
        }
        let queue: Promise<unknown> = Promise.resolve();
        async function confirm({ path, command }: Record<string, string>) {
          if (command === 'ls') return;
          const answer = (queue = queue.then(() => {
            const terminal = createInterface({ input: process.stdin, output: process.stdout });
            return terminal.question((path ?? command) + '? ').finally(() => terminal.close());
          }));
          if ((await answer) !== 'y') throw 'Refused.';
        }
        const GUARDS = { read_file: [confine], bash: [confirm] };
        for (const tool of TOOLS) {
          const { run } = tool;
          tool.run = async (input) => {
            for (const guard of GUARDS[tool.name] ?? [confine, confirm]) await guard(input);
            return run(input);
          };
        }
        `,
      ],
      ['{ ...process.env, ANTHROPIC_API_KEY: undefined }', '{ PATH: process.env.PATH }'],
    ),
});

const allowing = (name, test, says) => ({
  name,
  edits: [[IS_SAFE, test]],
  check: /slip through/,
  says,
});

testMistakes(workbench, [
  {
    name: 'takes all but n and Enter for a yes',
    edits: [[IS_YES, "!['n', ''].includes(answer)"]],
    check: /refusal/,
    says: /answered `no`, but the call ran/,
  },
  allowing('trusts find', "command === 'ls' || command.startsWith('find')", /-delete/),
  allowing('trusts grep', "command === 'ls' || command.startsWith('grep')", /`grep.*outside/),
  {
    name: 'does not ask about an edit',
    edits: [[BY_TOOL, "tool === writeTool ? 'ask' : 'allow'"]],
    check: /Asks before/,
    says: /`edit_file`.*did not ask/,
  },
  {
    name: 'shows only the name of the tool',
    edits: [[LOG, 'console.log(call.name);']],
    check: /Asks before/,
    says: /had not shown/,
  },
  {
    name: 'runs the call, and then asks',
    edits: [
      [
        "    if (verdict === 'ask'",
        "    const output = await tool.run(input);\n    if (verdict === 'ask'",
      ],
      ['resultFor(call, await tool.run(input))', 'resultFor(call, output)'],
    ],
    check: /Asks before/,
    says: /had already run/,
  },
  {
    name: 'asks about a read',
    edits: [[BY_TOOL, "'ask'"]],
    check: /without asking/,
    says: /only read/,
  },
  {
    name: 'asks about ls',
    edits: [[IS_SAFE, 'false']],
    check: /without asking/,
    says: /plain `ls`/,
  },
  {
    name: 'takes Enter for yes',
    edits: [[IS_YES, "!answer.startsWith('n')"]],
    check: /refusal/,
    says: /pressed Enter, but the call ran/,
  },
  {
    name: 'does not mark a refusal as an error',
    edits: [[REFUSE, "return resultFor(call, 'Refused.');"]],
    check: /refusal/,
    says: /`n`, but your result does not have `is_error`/,
  },
  {
    name: 'exits at a refusal',
    edits: [[REFUSE, 'process.exit(1);']],
    check: /refusal/,
    says: /your program ended there/,
  },
  {
    name: 'asks once for a whole response',
    edits: [
      ['async function userApproves', 'let approval;\nasync function userApproves'],
      ['await userApproves()', 'await (approval ??= userApproves())'],
      [IN_TURN, `approval = undefined;\n${IN_TURN}`],
    ],
    check: /each of two calls/,
    says: /asked 1 question/,
  },
  allowing('goes by the first word', "command.split(' ')[0] === 'ls'", /`ls && rm/),
  allowing(
    'forgets the new line',
    '/^ls\\b/.test(command) && !/[;&|$>`]/.test(command)',
    /second line/,
  ),
  allowing(
    'forgets substitution',
    '/^ls\\b/.test(command) && !/[;&|>\\n]/.test(command)',
    /`ls \$\(rm/,
  ),
  allowing(
    'forgets redirection',
    '/^ls\\b/.test(command) && !/[;&|$`\\n]/.test(command)',
    /`ls > /,
  ),
  allowing(
    'forgets backticks',
    '/^ls\\b/.test(command) && !/[;&|$>\\n]/.test(command)',
    /in backticks/,
  ),
  allowing('trusts cat', '/^(ls|cat)( [\\w./]+)?$/.test(command)', /from outside the project/),
  {
    name: 'asks about a path outside',
    edits: [["return 'deny'", "return 'ask'"]],
    check: /path outside/,
    says: /asked the user/,
  },
  {
    name: 'lets a read go anywhere',
    edits: [[IS_OUTSIDE, `tool !== readTool && ${IS_OUTSIDE}`]],
    check: /path outside/,
    says: /has that file’s text/,
  },
  {
    name: 'does not test the path of an edit',
    edits: [[IS_OUTSIDE, `tool !== editTool && ${IS_OUTSIDE}`]],
    check: /path outside/,
    says: /`edit_file`/,
  },
  {
    name: 'leaves out the separator',
    edits: [[IS_INSIDE, 'target.startsWith(project)']],
    check: /path outside/,
    says: /`\.\.\/project-/,
  },
  {
    name: 'does not follow links',
    edits: [[TARGET, 'resolve(path)']],
    check: /symbolic link/,
    says: /is a link to/,
  },
  {
    name: 'follows links only to files that exist',
    edits: [[TARGET, 'await realpath(path).catch(() => resolve(path))']],
    check: /symbolic link/,
    says: /`write_file`.*link to the folder/,
  },
  {
    name: 'takes a link that leads nowhere for a new file',
    edits: [['await lstat(path)', 'await realpath(path)']],
    check: /symbolic link/,
    says: /no file yet/,
  },
  {
    name: 'judges the resolved path, but reads the path as it was written',
    edits: [
      ["readFile(file, 'utf8');\n    lastSeen.set", "readFile(path, 'utf8');\n    lastSeen.set"],
    ],
    check: /symbolic link/,
    says: /`read_file`.*climbs from where it leads/,
  },
  {
    name: 'judges the resolved path, but writes the path as it was written',
    edits: [['writeFile(file, content)', 'writeFile(path, content)']],
    check: /symbolic link/,
    says: /`write_file`.*climbs from where it leads/,
  },
  {
    name: 'denies any path with two dots',
    edits: [[IS_OUTSIDE, `path.includes('..') || ${IS_OUTSIDE}`]],
    check: /Still reaches/,
    says: /read `\w+\/\.\.\//,
  },
  {
    name: 'denies a name that starts with two dots',
    edits: [
      ['join, resolve,', 'join, relative, resolve,'],
      [IS_INSIDE, "!relative(project, target).startsWith('..')"],
    ],
    check: /Still reaches/,
    says: /read `\.\.\w/,
  },
  {
    name: 'denies any absolute path',
    edits: [[IS_OUTSIDE, `path.startsWith('/') || ${IS_OUTSIDE}`]],
    check: /Still reaches/,
    says: /read `\/home/,
  },
  {
    name: 'needs the folder to exist',
    edits: [['await followLinks(dirname(path))', 'await realpath(dirname(path))']],
    check: /Still reaches/,
    says: /do not exist yet/,
  },
  {
    name: 'tells the tools apart by their fields',
    edits: [
      ['if (tool === bashTool)', "if ('command' in input)"],
      ['decide(tool, input)', 'decide(tool, call.input)'],
    ],
    check: /slip through/,
    says: /extra field/,
  },
  {
    name: 'gives a command the key',
    edits: [[', ANTHROPIC_API_KEY: undefined', '']],
    check: /API key/,
    says: /found your key/,
  },
]);

test('the lesson’s examples turn out as its figures say', () => {
  expect(commands.map(({ fate }) => fate)).toEqual([
    'kept',
    'deleted',
    'deleted',
    'deleted',
    'deleted',
    'overwritten',
  ]);
  expect(paths.filter(({ isInside }) => isInside).map(({ written }) => written)).toEqual([
    'src/../README.md',
  ]);
  expect(paths.at(-1).real).toBe('/home/user/app-secrets/new.txt');
});
