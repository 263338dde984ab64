import { applyEdits, modify } from 'jsonc-parser';
import { ToolFailure } from '../agent/result.ts';
import type { AgentState } from '../agent/state.ts';
import { HOME, resolvePath } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { decide } from './decide.ts';
import type { Decision, Grant, Mode, PermissionRequest } from './decision.ts';
import type { DecisionContext, Situation } from './finding.ts';
import { coversTool } from './match/tool.ts';
import { Place } from './places.ts';
import { SCOPES, SETTINGS_FILES, type Scope } from './scopes.ts';
import { mergeSettings, type Settings } from './settings.ts';

function textOf({ files, root }: Workspace, scope: Scope): string {
  const path = resolvePath(root, SETTINGS_FILES[scope]);
  return files.stat(path)?.kind === 'file' ? files.readText(path) : '';
}

const latest = new WeakMap<Workspace, { texts: string[]; settings: Settings }>();

/** The settings as the files are now. They are parsed again only when one has changed. */
export function loadSettings(workspace: Workspace): Settings {
  const texts = SCOPES.map((scope) => textOf(workspace, scope));
  const known = latest.get(workspace);
  if (known?.texts.every((text, index) => text === texts[index])) return known.settings;
  const [user, project, local] = texts;
  const settings = mergeSettings({ user, project, local });
  latest.set(workspace, { texts, settings });
  return settings;
}

/** A tool that is denied outright is not even offered to the model. */
export function hidesTool({ rules }: Settings, name: string): boolean {
  return rules.deny.some((rule) => coversTool(rule, name));
}

/** Connects the pure `decide` to one agent's workspace and session. */
export class Gate {
  readonly settings: Settings;
  readonly #workspace: Workspace;
  readonly #state: AgentState;

  constructor(workspace: Workspace, state: AgentState) {
    this.settings = loadSettings(workspace);
    this.#workspace = workspace;
    this.#state = state;
  }

  get mode(): Mode {
    return this.#state.permissions.mode ?? this.settings.mode ?? 'default';
  }

  async decide(
    request: PermissionRequest,
    hooks?: Pick<DecisionContext, 'hook' | 'hooksRun'>,
  ): Promise<Decision> {
    // The parser is large, so a run without commands never loads it.
    const parser =
      request.access.kind === 'command' ? await import('../shell-syntax/parse.ts') : undefined;
    return decide(request, this.settings, { ...this.#situation, ...hooks, ...parser });
  }

  isHidden(path: string): boolean {
    return (
      this.settings.rules.deny.length > 0 &&
      Boolean(new Place(path, this.#situation).rule('deny', 'Read'))
    );
  }

  isInWorkingDirectory(path: string): boolean {
    return new Place(path, this.#situation).isInWorkingDirectory;
  }

  /** Carries out "don't ask again". */
  remember({ rules = [], mode, directory }: Grant): void {
    const { permissions } = this.#state;
    if (rules.length > 0) this.#save(rules);
    if (mode) permissions.mode = mode;
    if (directory) permissions.readable = [...(permissions.readable ?? []), directory];
  }

  #save(rules: string[]): void {
    const { files, root } = this.#workspace;
    let text = textOf(this.#workspace, 'local').trim() || '{}';
    try {
      JSON.parse(text);
      for (const rule of rules) {
        const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
        text = applyEdits(text, modify(text, ['permissions', 'allow', -1], rule, options));
      }
    } catch {
      const problem = `${SETTINGS_FILES.local} is not valid settings, so the rule was not saved and the call did not run.`;
      throw new ToolFailure('other', problem);
    }
    files.write(resolvePath(root, SETTINGS_FILES.local), `${text}\n`, { parents: true });
  }

  get #situation(): Situation {
    const { files, root } = this.#workspace;
    return {
      root,
      home: HOME,
      cwd: this.#state.cwd,
      mode: this.mode,
      readable: this.#state.permissions.readable,
      settings: this.settings,
      parseShell() {
        throw new Error('The shell parser is not loaded.');
      },
      realpath(path) {
        try {
          return files.realpath(path);
        } catch {
          // A loop of links leads nowhere, and the tool will say so.
          return path;
        }
      },
    };
  }
}
