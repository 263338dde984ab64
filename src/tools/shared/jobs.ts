import { z } from 'zod';
import { ToolFailure } from '../../agent/result.ts';
import type { ToolContext } from '../../agent/tool.ts';
import type { Job } from '../../workspace/jobs.ts';

export const taskId = z.string().describe('The id of the job, such as job-1');

export function findJob(id: string, { workspace }: ToolContext): Job {
  const job = workspace.jobs.find(id);
  if (job) return job;
  throw new ToolFailure(
    'other',
    `There is no background job ${id}. Use an id that you were given.`,
  );
}
