import { resolve } from 'pathe';
import { displayPath, isWithin, SAVED_OUTPUT_DIRECTORY } from '../workspace/paths.ts';
import type { Verdict } from './decision.ts';
import type { PolicyContext } from './finding.ts';
import { pathRuleFor } from './match/path.ts';
import type { Rule } from './rule.ts';

const PROTECTED_FOLDERS =
  /\/(\.git|\.config\/git|\.vscode|\.idea|\.husky|\.cargo|\.devcontainer|\.yarn|\.mvn|\.claude(?!\/worktrees\/))(\/|$)/i;
const PROTECTED_FILES =
  /\/\.(gitconfig|gitmodules|envrc|npmrc|mcp\.json|claude\.json|profile|bashrc|bash_(profile|login|aliases|logout)|zshrc|zshenv|zprofile|zlogin|zlogout)$/i;

const absolute = (written: string, base: string, home: string) =>
  resolve(base, written.replace(/^~(?=\/|$)/, home));

/** A path that a call names, made absolute, with the checks that permission rules need. */
export class ResolvedPath {
  readonly path: string;
  /** The path itself and, if it goes through a symlink, the path that it leads to. */
  readonly #forms: string[];
  readonly #context: PolicyContext;

  constructor(written: string, context: PolicyContext, cwd = context.cwd) {
    this.path = absolute(written, cwd, context.home);
    this.#forms = [...new Set([this.path, context.realpath?.(this.path) ?? this.path])];
    this.#context = context;
  }

  /** The path as it is shown in an explanation. */
  get name(): string {
    const [link, target] = this.#forms.map(
      (form) => `\`${displayPath(this.#context.root, form)}\``,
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
    const { readable = [] } = this.#context;
    return this.#isUnder([...this.#workingDirectories, ...readable, SAVED_OUTPUT_DIRECTORY]);
  }

  /** Whether removing this path would remove the project, home or a top-level directory. */
  get isCritical(): boolean {
    const { root, home } = this.#context;
    const path = this.path.replace(/\/\*$/, '') || '/';
    const topLevel = path.lastIndexOf('/') === 0;
    return topLevel || path === home || isWithin(this.path, root);
  }

  /**
   * Finds a rule for this path. With a symlink, a deny or ask rule needs to match only the link or
   * its target, but an allow rule must match both.
   */
  rule(list: Verdict, tool: 'Read' | 'Edit'): Rule | undefined {
    const rules = this.#context.settings.rules[list];
    const found = this.#forms.map((form) => pathRuleFor(rules, tool, form, this.#context));
    return list === 'allow' && found.includes(undefined) ? undefined : found.find(Boolean);
  }

  get #workingDirectories(): string[] {
    const { root, home, settings } = this.#context;
    return [root, ...settings.directories.map((directory) => absolute(directory, root, home))];
  }

  #isUnder(directories: string[]): boolean {
    return this.#forms.every((form) => directories.some((directory) => isWithin(directory, form)));
  }
}
