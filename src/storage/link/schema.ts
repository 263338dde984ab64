// What a link holds, in version 1. Links live on in chats and tickets, so this may only gain
// optional fields. Anyone can write a link, so every field is checked, and unknown ones are dropped.
import { z } from 'zod';

export const MAX_LINK_FILES = 100;
export const MAX_LINK_CALLS = 1000;

const mode = z.enum(['default', 'acceptEdits', 'plan', 'dontAsk', 'bypassPermissions']);

const permissionsLink = z.object({
  kind: z.literal('permissions'),
  texts: z.partialRecord(z.enum(['user', 'project', 'local', 'managed']), z.string()),
  root: z.string(),
  mode: mode.optional(),
  expectations: z
    .array(z.object({ line: z.string(), want: z.enum(['allow', 'ask', 'deny']) }))
    .max(MAX_LINK_CALLS),
  /** The call that was being tried. */
  call: z.string(),
});

/** The playground is an exercise too. A field that is missing is as the exercise has it. */
const exerciseLink = z.object({
  kind: z.literal('exercise'),
  exercise: z.string(),
  variant: z.string(),
  /** A link cannot choose the live model, whose requests cost the reader money. */
  driver: z.enum(['scripted', 'you']).optional(),
  /** Each path is from the project's root or from `~`, or else is absolute. */
  files: z.array(z.object({ path: z.string().min(1), text: z.string() })).max(MAX_LINK_FILES),
  mode: mode.optional(),
  /** The first message. */
  prompt: z.string().optional(),
  system: z.string().optional(),
  tools: z.array(z.string()).optional(),
  /** It goes into the message box, unsent. */
  script: z.string().optional(),
});

export const linkSchema = z.discriminatedUnion('kind', [permissionsLink, exerciseLink]);

export type PermissionsLink = z.infer<typeof permissionsLink>;
export type ExerciseLink = z.infer<typeof exerciseLink>;
export type Link = PermissionsLink | ExerciseLink;
