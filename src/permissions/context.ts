import type { ShellScript } from '../shell-syntax/syntax-tree.ts';
import type { Mode, PermissionRequest, Verdict } from './decision.ts';
import type { Anchors } from './match/path.ts';
import type { Settings } from './settings/settings.ts';
import type { SplitLine } from './shell/split.ts';

/** Everything that `decide` needs to know, besides the call and the settings. */
export interface DecisionContext extends Anchors {
  mode: Mode;
  /** Parses a command line, and throws on a syntax error. */
  parseShell(line: string): ShellScript;
  /** Keeps each line once it is split, for a caller that judges the same lines in many places. */
  splitLines?: Map<string, SplitLine>;
  /** Resolves symlinks. It is missing where there is no filesystem, as on the permissions page. */
  realpath?(path: string): string;
  /** Whether anything is at a path. It too is missing where there is no filesystem. */
  exists?(path: string): boolean;
  /** Directories that the user has opened for reading in this session. */
  readable?: readonly string[];
  /** The combined verdict of the PreToolUse hooks, if they gave one. */
  hook?: { verdict: Verdict; reason?: string };
  hooksRun?: number;
  /** Set if the session has yet to run a command. */
  isFirstCommand?: boolean;
}

export type PolicyContext = DecisionContext & { settings: Settings };

/** What a stage may look at, besides the subject that it is judging. */
export type CallContext = PolicyContext & { request: PermissionRequest };
