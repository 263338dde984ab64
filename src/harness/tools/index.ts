import type { Tool } from '../tool.ts';
import { bash } from './bash.ts';
import { taskOutput } from './task-output.ts';
import { taskStop } from './task-stop.ts';

/** Every built-in tool, in the order in which the model is shown them. */
export const TOOLS: readonly Tool[] = [bash, taskOutput, taskStop];
