// Some goals judge a learner's Python by running it. In a browser, Python must first be downloaded,
// which can be slow or can fail. The page waits for the goals after every action, so a check gives
// up waiting after a while, and says that the work is unchecked and not that it is wrong.
import type { z } from 'zod';
import { messageOf } from '../../text/error-message.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Attempt } from './attempt.ts';
import { unchecked, type Grade } from './goals.ts';

export const PYTHON_WAIT_MS = 30_000;

const PROGRAM = '/tmp/check.py';
/** The report goes in a file, because the learner's code may print whatever it likes. */
const REPORT = '/tmp/report.json';
const COULD_NOT_START = 127;

const TRY_AGAIN = 'Take any step, such as giving a final answer, to have it checked.';
const LATE = unchecked(`Python is taking a while, so your code is not checked yet. ${TRY_AGAIN}`);
const UNAVAILABLE = unchecked(
  `Python could not start, so your code is not checked yet. ${TRY_AGAIN}`,
);

/** The program's report or, if there is none, the grade to give in its place. */
export type PythonFinding<Report> =
  { report: Report; grade?: never } | { report?: never; grade: Grade };

/**
 * Makes a function that runs a Python program on a copy of a run's files. The program reads `input`
 * as JSON from standard input, and writes JSON to the file that its argument names. It runs only once
 * for each input, so the input must hold everything that its report depends on.
 */
export function pythonCheck<Report>(program: string, schema: z.ZodType<Report>) {
  type Finding = PythonFinding<Report>;
  const findings = new Map<string, Promise<Finding>>();

  async function execute({ files, jobs, root }: Workspace, stdin: string): Promise<Finding> {
    files.write(PROGRAM, program, { parents: true });
    const exit = await jobs.run({ line: `python ${PROGRAM} ${REPORT}`, cwd: root, stdin });
    if (exit.exitCode === 0 && files.stat(REPORT))
      return { report: schema.parse(JSON.parse(files.readText(REPORT))) };
    if (exit.exitCode === COULD_NOT_START) return { grade: UNAVAILABLE };
    const lastLine = exit.stderr.trim().split('\n').at(-1);
    return { grade: unchecked(`Python did not finish, so your code is not checked. ${lastLine}`) };
  }

  function start(workspace: Workspace, input: string): Promise<Finding> {
    const checked = execute(workspace, input).catch((error: unknown) => ({
      grade: unchecked(`The check itself failed, so your code is not checked. ${messageOf(error)}`),
    }));
    const finished = checked.then((finding) => {
      // The download may work next time, so that failure is not remembered.
      if (finding.grade === UNAVAILABLE) findings.delete(input);
      else findings.set(input, Promise.resolve(finding));
      return finding;
    });
    return workspace.hosts.python.installed ? finished : orIfLate(finished, { grade: LATE });
  }

  return (run: Attempt, input: unknown): Promise<Finding> => {
    const json = JSON.stringify(input);
    const finding = findings.get(json) ?? start(run.copyOfWorkspace(), json);
    findings.set(json, finding);
    return finding;
  };
}

function orIfLate<Value>(work: Promise<Value>, fallback: Value): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, PYTHON_WAIT_MS, fallback);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
