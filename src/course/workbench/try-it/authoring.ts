// Everything that a task of Try it may import.

export { use } from '../model-script.ts';
export type { Task } from './task.ts';
export { giveUp } from './turn.ts';
