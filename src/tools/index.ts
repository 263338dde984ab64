import type { Tool } from '../agent/tool.ts';
import { agent } from './agent/agent.ts';
import { askUserQuestion } from './ask-user-question.ts';
import { bash } from './bash/bash.ts';
import { edit } from './edit/edit.ts';
import { exitPlanMode } from './exit-plan-mode.ts';
import { glob } from './glob.ts';
import { grep } from './grep/grep.ts';
import { ls } from './ls.ts';
import { notebookEdit } from './notebook-edit.ts';
import { read } from './read/read.ts';
import { runCode } from './run-code.ts';
import { skill } from './skill/skill.ts';
import { taskOutput } from './task-output.ts';
import { taskStop } from './task-stop.ts';
import { todoWrite } from './todo-write.ts';
import { toolSearch } from './tool-search.ts';
import { webFetch } from './web-fetch.ts';
import { webSearch } from './web-search.ts';
import { write } from './write.ts';

/** Every built-in tool, in the order in which the model is shown them. */
export const TOOLS: readonly Tool[] = [
  read,
  edit,
  write,
  glob,
  grep,
  ls,
  bash,
  webFetch,
  webSearch,
  agent,
  todoWrite,
  taskOutput,
  taskStop,
  askUserQuestion,
  exitPlanMode,
  skill,
  notebookEdit,
  toolSearch,
  runCode,
];

export const TOOL_NAMES = TOOLS.map(({ name }) => name);

export function toolNamed(name: string): Tool {
  const tool = TOOLS.find((candidate) => candidate.name === name);
  if (!tool) throw new Error(`There is no built-in tool named ${name}.`);
  return tool;
}
