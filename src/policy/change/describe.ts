import { SETTINGS_FILES, type Scope } from '../../permissions/settings/scopes.ts';
import type { SettingsEdit } from './edit.ts';
import type { Change } from './narrowest-change.ts';

const OUTCOMES = {
  allow: 'The call then runs unasked.',
  ask: 'The call then asks.',
  deny: 'The call is then denied.',
};

const WIDE =
  'That also affects every other call that the rule matches, since no allow rule can make an exception to it.';

const UNBOUND_BY_ASK_RULE =
  'The call then runs unasked, because an ask rule on a path applies to the file tools, and not to commands.';

/** A change in sentences, in which backticks mark code. `fileOf` names each scope's file. */
export function describeChange(
  change: Change | undefined,
  fileOf = (scope: Scope) => SETTINGS_FILES[scope],
): string[] {
  if (!change)
    return ['No narrow change to the settings would alter this. The call itself has to change.'];
  const needsAdministrator = change.edits.some(
    (edit) => 'scope' in edit && edit.scope === 'managed',
  );
  const isUnbound =
    change.verdict === 'allow' && change.edits.every(({ action }) => action === 'move');
  const isWide = change.edits.some(
    (edit) => (edit.action === 'remove' || edit.action === 'move') && /\*|^[^(]*$/.test(edit.rule),
  );
  return [
    ...change.edits.map((edit) => describeEdit(edit, fileOf)),
    ...(isWide ? [WIDE] : []),
    ...(needsAdministrator ? ['Only an administrator can change the managed settings.'] : []),
    isUnbound ? UNBOUND_BY_ASK_RULE : OUTCOMES[change.verdict],
  ];
}

function describeEdit(edit: SettingsEdit, fileOf: (scope: Scope) => string): string {
  switch (edit.action) {
    case 'add':
      return `Add \`${edit.rule}\` to the end of the ${edit.list} list in ${fileOf(edit.scope)}.`;
    case 'remove':
      return `Remove \`${edit.rule}\` from the ${edit.list} list in ${fileOf(edit.scope)}.`;
    case 'move':
      return `Move \`${edit.rule}\` from the ${edit.list} list to the ${edit.to} list in ${fileOf(edit.scope)}.`;
    case 'add-directory':
      return `Add \`${edit.directory}\` to \`additionalDirectories\` in ${fileOf(edit.scope)}.`;
    case 'turn-off':
      return `Turn off \`${edit.setting}\` in ${edit.file}.`;
    case 'set-mode':
      return `Switch to the \`${edit.mode}\` mode.`;
  }
}
