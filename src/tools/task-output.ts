import { z } from 'zod';
import { defineTool } from '../agent/tool.ts';
import { commandOutput } from './shared/command-output.ts';
import { booleanField, numberField } from './shared/fields.ts';
import { findJob, taskId } from './shared/jobs.ts';

export const taskOutput = defineTool({
  name: 'TaskOutput',
  description: 'Returns the status of a background job, and its output.',
  status: 'Removed. The model reads the job’s output file instead.',
  category: 'agent',
  // It writes nothing, but it advances the clock, so two of these must not run at once.
  readOnly: false,
  input: z.strictObject({
    task_id: taskId,
    block: booleanField().default(true).describe('Wait for the job to end: true unless set'),
    timeout: numberField(z.number().min(0).max(600_000))
      .default(30_000)
      .describe('Milliseconds to wait: 30000 unless set'),
  }),
  shorthand: (task_id) => ({ task_id }),
  access: () => ({ kind: 'tool', unasked: true }),
  validate: ({ task_id }, context) => void findJob(task_id, context),

  async run({ task_id, block, timeout }, context) {
    const { clock, files, jobs } = context.workspace;
    const job = findJob(task_id, context);
    await clock.waitFor(job.done, block ? timeout : 0);
    if (!job.exit)
      return {
        output: job.outputSoFar,
        header: `${task_id} is still running.`,
        summary: 'running',
      };

    jobs.markReported(job);
    const header = `${task_id} ended with exit code ${job.exit.exitCode}.`;
    return { ...commandOutput(job.exit, files), header };
  },
});
