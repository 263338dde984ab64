import { statementsOf, wordsOf } from './command-words.ts';

/** These programs exit with 1 to give an answer, such as "no match" or "the files differ". */
const ANSWERS_WITH_1 = /^([ef]?grep|rg|diff|find|test|\[|git (grep|diff))( |$)/;

/** Whether a non-zero status is not an error. Claude Code looks only at the line's last command. */
export async function isBenignExit(line: string, exitCode: number): Promise<boolean> {
  if (exitCode !== 1) return false;
  const last = (await statementsOf(line)).at(-1)?.pipelines.at(-1)?.commands.at(-1);
  return last !== undefined && ANSWERS_WITH_1.test(wordsOf(last).join(' '));
}
