import { z } from 'zod';
import { SCOPES } from '../permissions/settings/scopes.ts';

const content = z.union([
  z.string(),
  z.object({ base64: z.string() }),
  z.object({ symlink: z.string() }),
  z.object({ repeat: z.string(), times: z.int().nonnegative() }),
]);
const files = z.record(z.string(), content);

const call = z.object({
  tool: z.string(),
  input: z.unknown(),
  answer: z.string().optional(),
  expect: z.object({
    /** It is missing if the turn ended before the call was made. */
    decision: z.enum(['allow', 'ask', 'deny', 'none']).optional(),
    error: z.string().optional(),
    exitCode: z.int().optional(),
    output: z.string().optional(),
    more: z.boolean().optional(),
  }),
});

const recordedCase = z.object({
  id: z.string(),
  compare: z.enum(['decision', 'all']),
  files: files.optional(),
  settings: z.partialRecord(z.enum(SCOPES), z.unknown()).optional(),
  mode: z.enum(['default', 'acceptEdits', 'plan', 'dontAsk', 'bypassPermissions']).optional(),
  requireRead: z.boolean().optional(),
  mcp: z.boolean().optional(),
  dryRun: z.boolean().optional(),
  steps: z.array(
    z.union([call, z.array(call), z.object({ external: z.record(z.string(), z.string()) })]),
  ),
  changed: z.record(z.string(), z.string().nullable()).optional(),
});

/** A file of cases. docs/conformance.md explains each field. */
export const suiteSchema = z.object({
  recordedWith: z.string().optional(),
  workspace: files,
  cases: z.array(recordedCase),
});

export type Suite = z.infer<typeof suiteSchema>;
export type Case = z.infer<typeof recordedCase>;
export type RecordedCall = z.infer<typeof call>;
export type FileContent = z.infer<typeof content>;
