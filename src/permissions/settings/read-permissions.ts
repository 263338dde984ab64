import { toText } from '../../text/to-text.ts';
import type { Mode, Verdict } from '../decision.ts';
import { parseRule, RULE_LISTS, type Rule } from '../rule.ts';
import { asCode, type Problem } from './problem.ts';
import { isInRepository, SETTINGS_FILES, type Scope } from './scopes.ts';

/** The settings that only ever make a verdict stricter. */
const SWITCHES = [
  'blockReadsOutsideWorkingDirectories',
  'blockWritesOutsideWorkingDirectories',
  'denyInsteadOfPrompting',
  'disableBypassPermissionsMode',
] as const;

export type Switch = (typeof SWITCHES)[number];

/** The `permissions` of a file, once they have passed the schema. */
export interface PermissionsJson
  extends Partial<Record<Verdict, unknown[]>>, Partial<Record<Switch, boolean | 'disable'>> {
  additionalDirectories?: string[];
  defaultMode?: Mode | 'manual' | 'auto';
}

export interface PermissionsReading {
  rules: Rule[];
  directories: string[];
  /** The mode that the file asks for. Whether it gets it depends on the other files too. */
  mode?: Mode | 'auto';
  /** The switches that the file turns on. */
  switches: Switch[];
  problems: Problem[];
}

export function readPermissions(json: PermissionsJson, scope: Scope): PermissionsReading {
  const rules: Rule[] = [];
  const problems: Problem[] = [];
  for (const list of RULE_LISTS) {
    for (const entry of json[list] ?? []) {
      const text = toText(entry);
      const rule = typeof entry === 'string' ? parseRule(entry) : undefined;
      if (rule) {
        rules.push({ ...rule, text, list, scope, file: SETTINGS_FILES[scope] });
      } else {
        const message = `${asCode(text)} is neither \`Tool\` nor \`Tool(specifier)\`, so it is ignored.`;
        problems.push({ message, malformed: { list, text } });
      }
    }
  }

  let switches = SWITCHES.filter((name) => json[name]);
  if (isInRepository(scope) && json.denyInsteadOfPrompting) {
    switches = switches.filter((name) => name !== 'denyInsteadOfPrompting');
    problems.push({
      message: '`denyInsteadOfPrompting` is ignored here. It counts in user and managed settings.',
      path: ['permissions', 'denyInsteadOfPrompting'],
    });
  }

  return {
    rules,
    directories: json.additionalDirectories ?? [],
    mode: json.defaultMode === 'manual' ? 'default' : json.defaultMode,
    switches,
    problems,
  };
}
