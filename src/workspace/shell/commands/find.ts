// find is a real program, and so cannot start the shell's commands. Each `-exec` is therefore
// replaced by a `-printf` that marks the path, and the commands run once the search has ended.
import { Buffer } from 'buffer';
import { defineCommand, type Command } from 'just-bash/browser';
import { concatenate, type Exit, type Output } from '../../exit.ts';
import { CommandError, notModelled } from '../../utilities/errors.ts';
import { runCommand } from './run-command.ts';

interface Action {
  argv: string[];
  /** Whether it ends in `{} +`, and so runs once for all the paths. */
  isBatched: boolean;
}

const PATH = '{}';
/** A path between two of these is for an action. All else that find prints is its own output. */
const MARK = '\u0001';
const MARKED_PATH = new RegExp(`${MARK}(\\d+) ([^${MARK}]*)${MARK}|[^${MARK}]+`, 'g');
const UNMODELLED = /^-(execdir|ok|okdir|perm|user|group|ls)$/;

export function findWithExec(find: Command): Command {
  return defineCommand('find', async (args, context) => {
    const { search, actions } = takeActions(args);
    const found = await find.execute(search, context);
    if (actions.length === 0) return found;

    const run = (argv: string[]): Promise<Exit> => runCommand(context, argv, { stdin: '' });
    const outputs: Output[] = [{ stdout: '', stderr: found.stderr }];
    const batches = new Map(actions.map((action): [Action, string[]] => [action, []]));
    let rejected: string | undefined;

    const printed = Buffer.from(found.stdout, 'latin1').toString();
    for (const [text, index, path] of printed.matchAll(MARKED_PATH)) {
      const action = actions[Number(index)];
      if (!action || path === undefined) outputs.push({ stdout: text, stderr: '' });
      else if (path === rejected) continue;
      else if (action.isBatched) batches.get(action)?.push(path);
      else {
        const exit = await run(action.argv.map((word) => word.split(PATH).join(path)));
        outputs.push(exit);
        // A command that fails is a test that is false, so the actions after it are skipped.
        if (exit.exitCode !== 0) rejected = path;
      }
    }

    let { exitCode } = found;
    for (const [{ argv }, paths] of batches) {
      if (paths.length === 0) continue;
      const exit = await run([...argv.slice(0, -1), ...paths]);
      outputs.push(exit);
      if (exit.exitCode !== 0) exitCode = 1;
    }
    return { ...concatenate(outputs), exitCode };
  });
}

function takeActions(args: string[]) {
  const search: string[] = [];
  const actions: Action[] = [];
  const mark = (action: Action) =>
    search.push('-printf', `${MARK}${actions.push(action) - 1} %p${MARK}`);
  const unread = [...args];

  for (let arg = unread.shift(); arg !== undefined; arg = unread.shift()) {
    // find cannot know how a command ended, so only another action may depend on that.
    const dependsOnCommand = actions.some(({ isBatched }) => !isBatched);
    if (UNMODELLED.test(arg)) throw notModelled(`the option '${arg}'`);
    if (arg === '-exec') mark(takeCommand(unread));
    else if (!dependsOnCommand || arg === ')') search.push(arg);
    else if (arg === '-print') mark({ argv: ['printf', '%s\\n', PATH], isBatched: false });
    else throw notModelled(`'${arg}' after '-exec'`);
  }
  return { search, actions };
}

function takeCommand(unread: string[]): Action {
  const end = unread.findIndex(
    (word, at) => word === ';' || (word === '+' && unread[at - 1] === PATH),
  );
  if (end < 1) throw new CommandError("missing argument to `-exec'", 1);
  const argv = unread.splice(0, end);
  return { argv, isBatched: unread.shift() === '+' };
}
