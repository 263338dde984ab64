import { resolve } from 'pathe';
import { SAVED_OUTPUT_DIRECTORY } from '../tools/shared/long-output.ts';
import { displayPath, isWithin } from '../workspace/paths.ts';
import type { Verdict } from './decision.ts';
import type { Situation } from './finding.ts';
import { pathRuleFor } from './match/path.ts';
import type { Rule } from './rule.ts';

const PROTECTED_FOLDERS =
  /\/(\.git|\.config\/git|\.vscode|\.idea|\.husky|\.cargo|\.devcontainer|\.yarn|\.mvn|\.claude(?!\/worktrees\/))(\/|$)/i;
const PROTECTED_FILES =
  /\/\.(gitconfig|gitmodules|envrc|npmrc|mcp\.json|claude\.json|profile|bashrc|bash_(profile|login|aliases|logout)|zshrc|zshenv|zprofile|zlogin|zlogout)$/i;

const absolute = (written: string, base: string, home: string) =>
  resolve(base, written.replace(/^~(?=\/|$)/, home));

/** A path that a call names, and what the settings make of it. */
export class Place {
  readonly path: string;
  /** The path and, if it goes through a symlink, where it leads. */
  readonly #forms: string[];
  readonly #situation: Situation;

  constructor(written: string, situation: Situation, cwd = situation.cwd) {
    this.path = absolute(written, cwd, situation.home);
    this.#forms = [...new Set([this.path, situation.realpath?.(this.path) ?? this.path])];
    this.#situation = situation;
  }

  /** For a sentence. */
  get name(): string {
    const [link, target] = this.#forms.map(
      (form) => `\`${displayPath(this.#situation.root, form)}\``,
    );
    return target ? `${link} (a link to ${target})` : `${link}`;
  }

  get isProtected(): boolean {
    return this.#forms.some((form) => PROTECTED_FOLDERS.test(form) || PROTECTED_FILES.test(form));
  }

  get isInWorkingDirectory(): boolean {
    return this.#isUnder(this.#workingDirectories);
  }

  get isReadable(): boolean {
    const { readable = [] } = this.#situation;
    return this.#isUnder([...this.#workingDirectories, ...readable, SAVED_OUTPUT_DIRECTORY]);
  }

  /** Whether removing it would take the project, home or a top-level directory with it. */
  get isVital(): boolean {
    const { root, home } = this.#situation;
    const path = this.path.replace(/\/\*$/, '') || '/';
    const topLevel = path.lastIndexOf('/') === 0;
    return topLevel || path === home || isWithin(this.path, root);
  }

  /** A restriction needs to match the link or its target. An allow rule must cover both. */
  rule(list: Verdict, tool: 'Read' | 'Edit'): Rule | undefined {
    const rules = this.#situation.settings.rules[list];
    const found = this.#forms.map((form) => pathRuleFor(rules, tool, form, this.#situation));
    return list === 'allow' && found.includes(undefined) ? undefined : found.find(Boolean);
  }

  get #workingDirectories(): string[] {
    const { root, home, settings } = this.#situation;
    return [root, ...settings.directories.map((directory) => absolute(directory, root, home))];
  }

  #isUnder(directories: string[]): boolean {
    return this.#forms.every((form) => directories.some((directory) => isWithin(directory, form)));
  }
}
