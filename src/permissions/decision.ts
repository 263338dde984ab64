// What goes into `decide` and what comes out. Plain data: decisions are stored in events.

export type Verdict = 'allow' | 'ask' | 'deny';

export const MODES = ['default', 'acceptEdits', 'plan', 'dontAsk', 'bypassPermissions'] as const;

export type Mode = (typeof MODES)[number];

/** What a call would touch. Paths are as the model wrote them. */
export type Access =
  | { kind: 'read'; path: string }
  | { kind: 'edit'; path: string }
  | { kind: 'command'; command: string }
  | { kind: 'fetch'; url: string }
  | { kind: 'agent'; type: string }
  /** Nothing that a rule could single out; `unasked` is whether it runs when no rule speaks. */
  | { kind: 'tool'; unasked: boolean }
  /** Leaving plan mode, which only the user can approve. */
  | { kind: 'plan' };

export interface PermissionRequest {
  tool: string;
  input: unknown;
  access: Access;
}

/** Choices that last for the session and are saved in no file. */
export interface SessionPermissions {
  /** Overrides the settings' `defaultMode`. */
  mode?: Mode;
  /** Directories outside the project that may be read. */
  readable?: string[];
  /** The project is someone else's, and the user has not yet accepted its hooks. */
  hooksHeld?: boolean;
}

export interface RuleReference {
  /** As written, such as `Bash(npm run *)`. */
  text: string;
  list: Verdict;
  /** Such as `.claude/settings.json`. */
  file: string;
}

/** One command of a line, or one file that it redirects to, judged by itself. */
export interface Part {
  text: string;
  verdict: Verdict;
  /** A lower-case phrase. Backticks mark code. */
  reason: string;
  rule?: RuleReference;
}

export interface Stage {
  name: 'hooks' | 'deny' | 'ask' | 'mode' | 'allow';
  status: 'passed' | 'decided' | 'not-reached';
  /** A lower-case phrase, such as "2 checked, none match". Backticks mark code. */
  detail: string;
}

/** What "don't ask again" would do. */
export interface Grant {
  /** Saved to the local settings. */
  rules?: string[];
  /** For this session. */
  mode?: Mode;
  /** May be read for this session. */
  directory?: string;
}

export interface Decision {
  verdict: Verdict;
  /** One plain sentence. Backticks mark code. */
  summary: string;
  stages: Stage[];
  /** Empty unless the call is a command line. */
  parts: Part[];
  rule?: RuleReference;
  grant?: Grant;
  /** An edit in plan mode: it waits for the plan to be approved. */
  held?: true;
  /** What was left out of the judgement, each as a sentence. */
  caveats?: string[];
}
