import type { Tool } from '../tool.ts';
import { bash } from './bash.ts';
import { edit } from './edit.ts';
import { glob } from './glob.ts';
import { grep } from './grep.ts';
import { ls } from './ls.ts';
import { read } from './read.ts';
import { taskOutput } from './task-output.ts';
import { taskStop } from './task-stop.ts';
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
  taskOutput,
  taskStop,
];
