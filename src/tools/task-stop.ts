import { z } from 'zod';
import { ToolFailure } from '../agent/result.ts';
import { defineTool } from '../agent/tool.ts';
import { findJob, taskId } from './shared/jobs.ts';

export const taskStop = defineTool({
  name: 'TaskStop',
  description: 'Stops a background job.',
  category: 'agent',
  readOnly: false,
  input: z.strictObject({ task_id: taskId }),
  shorthand: (task_id) => ({ task_id }),
  access: () => ({ kind: 'tool', unasked: true }),

  validate({ task_id }, context) {
    if (findJob(task_id, context).exit)
      throw new ToolFailure('other', `${task_id} has already ended.`);
  },

  async run({ task_id }, context) {
    const job = findJob(task_id, context);
    job.stop();
    await job.done;
    context.workspace.jobs.markReported(job);
    return { output: `Stopped ${task_id} (${job.command}).`, summary: 'stopped' };
  },
});
