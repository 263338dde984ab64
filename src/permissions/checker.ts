import { applyEdits, modify } from 'jsonc-parser';
import { HOME, resolvePath } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { DecisionContext, PolicyContext } from './context.ts';
import { decide } from './decide.ts';
import type { Decision, Grant, Mode, PermissionRequest, SessionPermissions } from './decision.ts';
import { meetsCondition } from './hook-condition.ts';
import { loadSettings, settingsText } from './settings/load-settings.ts';
import { ResolvedPath } from './resolved-path.ts';
import { SETTINGS_FILES } from './settings/scopes.ts';
import { effectiveMode, type Settings } from './settings/settings.ts';

/** The part of an agent's state that affects permission decisions. */
interface AgentScope {
  cwd: string;
  permissions: SessionPermissions;
}

/**
 * Connects the pure `decide` to one agent's workspace. It reads the settings once, when it is
 * made, so make a new one for each call.
 */
export class PermissionChecker {
  readonly settings: Settings;
  readonly #workspace: Workspace;
  readonly #agent: AgentScope;

  constructor(workspace: Workspace, agent: AgentScope) {
    this.settings = loadSettings(workspace);
    this.#workspace = workspace;
    this.#agent = agent;
  }

  get mode(): Mode {
    return effectiveMode(this.settings, this.#agent.permissions.mode);
  }

  async decide(
    request: PermissionRequest,
    history?: Pick<DecisionContext, 'hook' | 'hooksRun' | 'isFirstCommand'>,
  ): Promise<Decision> {
    return decide(request, this.settings, { ...(await this.#contextFor(request)), ...history });
  }

  /** Whether a call matches the rule in a hook's `if`. */
  async matchesRule(ruleText: string, request: PermissionRequest): Promise<boolean> {
    return meetsCondition(ruleText, request, await this.#contextFor(request));
  }

  isHidden(path: string): boolean {
    return (
      this.settings.rules.deny.length > 0 &&
      Boolean(new ResolvedPath(path, this.#context).rule('deny', 'Read'))
    );
  }

  isInWorkingDirectory(path: string): boolean {
    return new ResolvedPath(path, this.#context).isInWorkingDirectory;
  }

  /** Carries out "don't ask again". */
  remember({ rules = [], mode, directory }: Grant): void {
    const { permissions } = this.#agent;
    if (rules.length > 0) this.#save(rules);
    if (mode) permissions.mode = mode;
    if (directory) permissions.readable = [...(permissions.readable ?? []), directory];
  }

  #save(rules: string[]): void {
    const { files, root } = this.#workspace;
    if (this.settings.ignored.includes(SETTINGS_FILES.local)) {
      throw new Error(
        `${SETTINGS_FILES.local} is not valid settings, so the rule was not saved and the call did not run.`,
      );
    }
    let text = settingsText(this.#workspace, 'local').trim() || '{}';
    for (const rule of rules) {
      const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
      text = applyEdits(text, modify(text, ['permissions', 'allow', -1], rule, options));
    }
    files.write(resolvePath(root, SETTINGS_FILES.local), `${text}\n`, { parents: true });
  }

  /** The shell's parser is large, so a run without commands never loads it. */
  async #contextFor({ access }: PermissionRequest): Promise<PolicyContext> {
    if (access.kind !== 'command') return this.#context;
    const { parseShell } = await import('../shell-syntax/parse.ts');
    return { ...this.#context, parseShell };
  }

  get #context(): PolicyContext {
    const { files, root } = this.#workspace;
    return {
      root,
      home: HOME,
      cwd: this.#agent.cwd,
      mode: this.mode,
      readable: this.#agent.permissions.readable,
      settings: this.settings,
      parseShell() {
        throw new Error('The shell parser is not loaded.');
      },
      realpath(path) {
        try {
          return files.realpath(path);
        } catch {
          // A loop of symlinks cannot be resolved. The tool reports that when it runs.
          return path;
        }
      },
      exists(path) {
        try {
          return files.stat(path) !== undefined;
        } catch {
          // A loop of symlinks leads to nothing.
          return false;
        }
      },
    };
  }
}
