import { applyEdits, modify } from 'jsonc-parser';
import { isIgnored, readSettingsFile } from '../../permissions/settings/settings-file.ts';

const FORMAT = { formattingOptions: { insertSpaces: true, tabSize: 2 } };

/**
 * Adds allow rules to the text of the project's settings, and keeps all else that is in it. Returns
 * undefined if they would not count there, as in a file that is not valid.
 */
export function withRulesAdded(text: string, rules: string[]): string | undefined {
  if (isIgnored(readSettingsFile(text, 'project'))) return undefined;
  const added = rules.reduce(
    (soFar, rule) => applyEdits(soFar, modify(soFar, ['permissions', 'allow', -1], rule, FORMAT)),
    text.trim() || '{}',
  );
  const counted = readSettingsFile(added, 'project').rules.map((rule) => rule.text);
  return rules.every((rule) => counted.includes(rule)) ? `${added}\n` : undefined;
}
