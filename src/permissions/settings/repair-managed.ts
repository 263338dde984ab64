// An invalid value does not cost a managed file its other settings, or one typing mistake would
// lift a whole organisation's policy. Claude Code repairs each such value instead, and where it
// cannot tell what was meant, it takes the stricter reading.
import { isGuardList } from '../rule.ts';
import { isObject, type JsonObject } from './json.ts';
import type { InvalidValue, Problem } from './problem.ts';

/** Each restriction, with the value that turns it on. */
const PERMISSION_RESTRICTIONS: JsonObject = {
  blockReadsOutsideWorkingDirectories: true,
  blockWritesOutsideWorkingDirectories: true,
  denyInsteadOfPrompting: true,
  disableBypassPermissionsMode: 'disable',
  disableAutoMode: 'disable',
};

const RESTRICTIONS: JsonObject = {
  ...PERMISSION_RESTRICTIONS,
  allowManagedHooksOnly: true,
  allowManagedPermissionRulesOnly: true,
};

/** These are not valid ways to turn a restriction off, but they are clear enough. */
const CLEARLY_OFF: unknown[] = [null, false, 'false'];

/** Returns a copy of the settings with every invalid value repaired, and says what was done. */
export function repairManaged(
  json: JsonObject,
  invalid: InvalidValue[],
): { values: JsonObject; problems: Problem[] } {
  const permissions = isObject(json.permissions) ? { ...json.permissions } : {};
  const values: JsonObject = { ...json, permissions };
  const problems = invalid.map(({ path, message }) => {
    const [key, innerKey] = path;
    const losesGuard =
      key === 'permissions' && isGuardList(innerKey) && Boolean(permissions[innerKey]);
    const outcome =
      key === 'permissions'
        ? repairPermission(permissions, innerKey)
        : repairValue(values, String(key));
    return { path, losesGuard, message: `${message} ${outcome}` };
  });
  return { values, problems };
}

function repairPermission(permissions: JsonObject, key?: string | number): string {
  if (key === undefined) {
    Object.assign(permissions, PERMISSION_RESTRICTIONS);
    return 'Every restriction that it could have held is turned on.';
  }
  if (key === 'defaultMode') {
    permissions.defaultMode = 'default';
    return 'It counts as `default`.';
  }
  if (isGuardList(key) && permissions[key] !== null) {
    permissions[key] = undefined;
    permissions.allow = undefined;
    permissions.additionalDirectories = undefined;
    if (['acceptEdits', 'auto', 'bypassPermissions'].some((it) => it === permissions.defaultMode))
      permissions.defaultMode = 'default';
    return 'It is ignored, and so is everything that this file allows.';
  }
  return repairValue(permissions, String(key));
}

function repairValue(parent: JsonObject, key: string): string {
  if (key in RESTRICTIONS && !CLEARLY_OFF.includes(parent[key])) {
    parent[key] = RESTRICTIONS[key];
    return 'In managed settings, that turns it on.';
  }
  parent[key] = undefined;
  return `The file is used without \`${key}\`.`;
}
