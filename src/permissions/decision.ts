// The types of what goes into `decide`, and of what comes out. They are plain data, because a
// decision is recorded as an event and sent from the worker to the page.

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
  /**
   * The call has no path, command or domain for a rule to match. If `unasked`, it runs unless a
   * rule stops it.
   */
  | { kind: 'tool'; unasked: boolean }
  /** The call would leave plan mode, which only the user can approve. */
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
  /**
   * Set if the project came from someone else, and the user has not yet agreed to run its hooks.
   */
  hooksHeld?: boolean;
}

export interface RuleReference {
  /** The rule as it was written, such as `Bash(npm run *)`. */
  text: string;
  list: Verdict;
  /** The file that the rule came from, such as `.claude/settings.json`. */
  file: string;
}

/** One command of a line, or one file that it redirects to, judged by itself. */
export interface Part {
  text: string;
  verdict: Verdict;
  /** Why the part got its verdict, as a lower-case phrase in which backticks mark code. */
  reason: string;
  rule?: RuleReference;
}

/** The stages of a decision, in the order in which they are tried. */
export const STAGE_NAMES = ['hooks', 'deny', 'ask', 'mode', 'allow', 'prompt'] as const;

export type StageName = (typeof STAGE_NAMES)[number];

export interface Stage {
  name: StageName;
  status: 'passed' | 'decided' | 'not-reached';
  /** What the stage decided. The prompt may then turn an ask into a deny. */
  verdict?: Verdict;
  /** What the stage found, such as "2 checked, none match". Backticks mark code. */
  detail: string;
}

/** What "don't ask again" would do. */
export interface Grant {
  /** The allow rules to add to the local settings file. */
  rules?: string[];
  /** The mode to switch to, for this session. */
  mode?: Mode;
  /** A directory that may then be read without asking, for this session. */
  directory?: string;
}

export interface Decision {
  verdict: Verdict;
  /** The decision in one plain sentence, in which backticks mark code. */
  summary: string;
  /** The part of the summary that follows "because". An imported decision may have none. */
  reason?: string;
  stages: Stage[];
  /** In a line of several parts, the part whose stages these are, in backticks. */
  stagesOf?: string;
  /** The verdict on each part of a command line. Other calls have no parts. */
  parts: Part[];
  rule?: RuleReference;
  grant?: Grant;
  /** Set for an edit in plan mode, which has to wait until the plan is approved. */
  held?: true;
  /** Set for a denial that stands in for a prompt, which a PermissionRequest hook may approve. */
  hookMayApprove?: boolean;
  /** One sentence for each thing that the decision could not take into account. */
  caveats?: string[];
}
