// A review compares each rule with the others, and tries each fix with the engine. To do either
// against every rule would take quadratic time. So both first ask here for the few rules that could
// match, which are those whose letters and digits occur in the call.
import type { PermissionRequest } from '../decision.ts';
import type { Anchors } from '../match/path.ts';
import { absolutePath } from '../resolved-path.ts';
import type { Rule } from '../rule.ts';
import { LiteralIndex } from './literal-index.ts';

/** Spaces, quotes, slashes and letter case can all differ between a rule and a call that it matches. */
const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function literalsOf({ tool, specifier }: Rule): string[] {
  const pattern = specifier?.replace(/^domain:/, '') ?? tool;
  return pattern.split(/[*?]|\[[^[\]]*\]/).map(lettersOf);
}

export class RuleSearch {
  readonly #index: LiteralIndex<Rule>;
  readonly #anchors: Anchors;

  constructor(rules: Rule[], anchors: Anchors) {
    this.#index = new LiteralIndex(rules, literalsOf);
    this.#anchors = anchors;
  }

  /** The rules that might match any of these tools, commands, paths or hosts, in their order. */
  near(...texts: string[]): Rule[] {
    return this.#index.foundIn(texts.map(lettersOf).join(' '));
  }

  nearCall({ tool, input, access }: PermissionRequest): Rule[] {
    const absolute = (path: string) => absolutePath(path, this.#anchors);
    // A rule on the whole Read tool also bears on edits, and any word of a command might be a file.
    if ('path' in access) return this.near(tool, 'Read', absolute(access.path));
    if (access.kind === 'command')
      return this.near(tool, access.command, ...access.command.split(' ').map(absolute));
    return this.near(tool, JSON.stringify(input));
  }
}
