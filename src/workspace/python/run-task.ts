import { messageOf } from '../../text/error-message.ts';
import type { Workspace } from '../workspace.ts';
import type { PythonResult, Task } from './host.ts';
import { EXPLANATIONS } from './limits.ts';
import { endServers } from './ports.ts';
import { readReply, saveChanges, type Reply } from './reply.ts';

const KILLED = 137;
const UNAVAILABLE = 127;

/** A server's task has no `exitCode` while the server lives on. */
export type TaskResult = Pick<Reply, 'stdout' | 'stderr'> & Reply['outcome'];

const failure = (exitCode: number, why: string) => ({ stdout: '', stderr: `${why}\n`, exitCode });

/** Runs a task on the workspace's files, and saves what it wrote. A failure becomes an exit code. */
export async function runTask(
  workspace: Workspace,
  task: Task,
  signal?: AbortSignal,
): Promise<TaskResult> {
  const { files, hosts } = workspace;
  let result: PythonResult;
  try {
    result = await hosts.python.run({ task, files: files.snapshot() }, signal);
  } catch (error) {
    return failure(UNAVAILABLE, `Python could not start. ${messageOf(error)}`);
  }
  if ('killed' in result) {
    // A stopped task may have been cancelled while queued, with no thread killed. So servers are
    // left alone in that case, and each learns at its next request whether it survived.
    if (result.killed !== 'stop') endServers(workspace, failure(KILLED, EXPLANATIONS.restart));
    return failure(KILLED, EXPLANATIONS[result.killed]);
  }

  const reply = readReply(result.reply);
  if (!reply) return failure(1, EXPLANATIONS.malformed);
  const { stdout, limit, outcome, changes } = reply;
  const stderr = limit ? `${reply.stderr}${EXPLANATIONS[limit]}\n` : reply.stderr;
  try {
    saveChanges(files, changes);
    return { stdout, stderr, ...outcome };
  } catch (error) {
    const unsaved = `Files that Python wrote could not be saved: ${messageOf(error)}\n`;
    const exitCode = outcome.exitCode === 0 ? 1 : outcome.exitCode;
    return { stdout, stderr: stderr + unsaved, ...outcome, exitCode };
  }
}
