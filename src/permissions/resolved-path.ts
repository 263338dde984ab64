// The one policy on paths. Whether a path came from a file tool, a command's argument or a redirect,
// it is made absolute here, followed through symlinks, and asked the same questions.
import { resolve } from 'pathe';
import { displayPath, isWithin, SAVED_OUTPUT_DIRECTORY } from '../workspace/paths.ts';
import type { PolicyContext } from './context.ts';
import type { Verdict } from './decision.ts';
import { pathRuleFor, type Anchors } from './match/path.ts';
import { isProtected } from './protected-paths.ts';
import type { Rule } from './rule.ts';

/** Rules see `C:\Users\ana` as `/c/Users/ana`, according to the documentation. */
export function withoutDriveLetter(path: string): string {
  return path.replace(/^([a-z]):(?=[\\/]|$)/i, (_, drive: string) => `/${drive.toLowerCase()}`);
}

export const isOnWindowsDrive = (absolute: string) => /^\/[a-z](\/|$)/.test(absolute);

export function absolutePath(written: string, { home, cwd }: Anchors, from = cwd): string {
  return resolve(from, withoutDriveLetter(written).replace(/^~(?=\/|$)/, home));
}

/**
 * `$DIR/` is the whole disk if the variable is empty. A substitution, which words.ts spells as
 * `$(…)`, could print any path.
 */
const MIGHT_BE_ANYTHING = /^\$\w+\/\*?$|^\$\(…\)$/;

/** A real machine has files in these directories that the workspace lacks. */
const IN_A_SYSTEM_DIRECTORY = /^\/(bin|dev|etc|lib|opt|proc|sys|usr|var)(\/|$)/;

/** The path itself and, if it goes through a symlink, the path that it leads to. */
function formsOf(path: string, context: PolicyContext): string[] {
  return [...new Set([path, context.realpath?.(path) ?? path])];
}

export class ResolvedPath {
  readonly path: string;
  readonly #written: string;
  readonly #from: string;
  readonly #forms: string[];
  readonly #context: PolicyContext;

  constructor(written: string, context: PolicyContext, from = context.cwd) {
    this.#from = from;
    this.path = absolutePath(written, context, from);
    this.#written = written;
    this.#forms = formsOf(this.path, context);
    this.#context = context;
  }

  /** The path as it is shown in an explanation. */
  get name(): string {
    const [link, target] = this.#forms.map(
      (form) => `\`${displayPath(this.#context.root, form).replaceAll('`', "'")}\``,
    );
    return target ? `${link} (a link to ${target})` : `${link}`;
  }

  /** Where this path leads, with every symlink followed. */
  get target(): ResolvedPath {
    const [, target] = this.#forms;
    return target ? new ResolvedPath(target, this.#context) : this;
  }

  /** The same path, to be judged under other settings. */
  under(context: PolicyContext): ResolvedPath {
    return new ResolvedPath(this.#written, context, this.#from);
  }

  /** Where there is no filesystem to look in, this goes by whether the word looks like a path. */
  get mightExist(): boolean {
    if (IN_A_SYSTEM_DIRECTORY.test(this.path)) return true;
    const looksLikePath = /[./~]/.test(this.#written) && !/[:\s]/.test(this.#written);
    return this.#context.exists?.(this.path) ?? looksLikePath;
  }

  get isProtected(): boolean {
    return this.#forms.some(isProtected);
  }

  get isInWorkingDirectory(): boolean {
    return this.#isInProjectOr(this.#context.settings.directories);
  }

  get isReadable(): boolean {
    return this.#isInProjectOr([...this.#context.settings.directories, ...this.#openedForReading]);
  }

  /** Whether the path stays in reach when a `block…OutsideWorkingDirectories` setting is on. */
  isInsideFence(fence: 'read' | 'write'): boolean {
    const opened = fence === 'read' ? this.#openedForReading : [];
    return this.#isInProjectOr([...this.#context.settings.trustedDirectories, ...opened]);
  }

  /** Whether removing this path takes the project, home, the current directory or a top-level one. */
  get isCritical(): boolean {
    const { root, home } = this.#context;
    const path = this.path.replace(/\/\*$/, '') || '/';
    const isTopLevel = path.lastIndexOf('/') === 0;
    const holdsTheWork = [root, this.#from].some((directory) => isWithin(path, directory));
    return isTopLevel || path === home || holdsTheWork || MIGHT_BE_ANYTHING.test(this.#written);
  }

  /**
   * Finds a rule for this path. With a symlink, a deny or ask rule needs to match only the link or
   * its target, but an allow rule must match both.
   */
  rule(list: Verdict, tool: 'Read' | 'Edit'): Rule | undefined {
    const rules = this.#context.settings.rules[list];
    if (rules.length === 0) return undefined;
    const added = this.#resolveAll(this.#context.settings.directories);
    const found = this.#forms.map((form) => pathRuleFor(rules, tool, form, this.#context, added));
    return list === 'allow' && found.includes(undefined) ? undefined : found.find(Boolean);
  }

  get #openedForReading(): string[] {
    return [...(this.#context.readable ?? []), SAVED_OUTPUT_DIRECTORY];
  }

  /** A directory inside the project adds nothing, even if it is a symlink that leads out of it. */
  #resolveAll(directories: string[]): string[] {
    const context = this.#context;
    return directories
      .map((each) => absolutePath(each, context, context.root))
      .filter((directory) => !isWithin(context.root, directory))
      .flatMap((directory) => formsOf(directory, context));
  }

  #isInProjectOr(others: string[]): boolean {
    const directories = [this.#context.root, ...this.#resolveAll(others)];
    return this.#forms.every((form) => directories.some((directory) => isWithin(directory, form)));
  }
}
