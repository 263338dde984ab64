import { dirname, resolve } from 'pathe';
import { z } from 'zod';
import { CAPACITY, type Files } from '../files.ts';
import { isSystemPath, MAX_OUTPUT_BYTES } from './limits.ts';

const MAX_BYTES = CAPACITY.megabytes * 2 ** 20;

const text = z.string().max(2 * MAX_OUTPUT_BYTES);
const name = z
  .string()
  .max(4096)
  .regex(/^[^\0]+$/);
const path = name.refine((it) => it !== '/' && it === resolve('/', it) && !isSystemPath(it));
const mode = z.int().min(0).max(0o777);

const entry = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('file'), mode, bytes: z.instanceof(Uint8Array) }),
  z.object({ kind: z.literal('directory'), mode }),
  z.object({ kind: z.literal('symlink'), target: name }),
]);

const response = z.object({
  status: z.int(),
  reason: text,
  headers: z.array(z.tuple([text, text])).max(1000),
  body: text,
});

const reply = z.object({
  stdout: text,
  stderr: text,
  limit: z.enum(['time', 'output']).optional(),
  outcome: z.object({
    exitCode: z.int().min(0).max(255).optional(),
    response: response.optional(),
  }),
  changes: z.array(z.tuple([path, entry.nullable()])).max(2 * CAPACITY.entries),
});

export type Reply = z.infer<typeof reply>;
export type HttpResponse = z.infer<typeof response>;

/**
 * Validates a reply. Returns undefined if it is malformed or too large, and then none of it is
 * used.
 */
export const readReply = (untrusted: unknown): Reply | undefined => reply.safeParse(untrusted).data;

/**
 * Saves the files that Python wrote. Throws before saving any if they alone exceed the workspace's
 * capacity.
 */
export function saveChanges(files: Files, changes: Reply['changes']): void {
  const sizes = changes.map(([, entry]) => (entry?.kind === 'file' ? entry.bytes.length : 0));
  if (sizes.reduce((total, size) => total + size, 0) > MAX_BYTES) {
    throw new Error(`the sandbox holds at most ${CAPACITY.megabytes} MB.`);
  }
  for (const [path, entry] of changes) {
    if (!entry) {
      if (files.lstat(path)) files.remove(path, { recursive: true });
      continue;
    }
    files.mkdir(entry.kind === 'directory' ? path : dirname(path), { parents: true });
    if (entry.kind === 'file') files.write(path, entry.bytes);
    if (entry.kind === 'symlink') files.symlink(entry.target, path);
    else files.chmod(path, entry.mode);
  }
}
