import { textOf } from '../../../models/messages-api/request.ts';
import { cannotFollow } from '../../../models/scripted/wording.ts';
import type { ModelScript } from '../model-script.ts';
import type { Task } from './task.ts';
import { GiveUp, Turn } from './turn.ts';

/**
 * The script for what the learner typed. A model knows only what it is sent, so the task is
 * followed only if the program has really put it in the request.
 */
export function scriptFor(typed: string, task: Task | undefined): ModelScript {
  return function* (first) {
    const sent = first.request.messages.map(textOf).join('\n');
    if (!task || !sent.includes(typed.trim())) return cannotFollow(sent);
    try {
      const started = task.script(new Turn(first));
      return typeof started === 'string' ? started : yield* started;
    } catch (error) {
      if (error instanceof GiveUp) return error.message;
      throw error;
    }
  };
}
