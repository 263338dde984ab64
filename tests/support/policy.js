import { mergeSettings } from '../../src/permissions/settings/settings.ts';

export const ROOT = '/home/user/project';

/** A policy whose project settings have these permissions. Other scopes take whole files. */
export function policyOf(permissions, { mode, ...files } = {}) {
  const entries = Object.entries({ project: { permissions }, ...files });
  const texts = entries.map(([scope, json]) => [
    scope,
    typeof json === 'string' ? json : JSON.stringify(json),
  ]);
  return { settings: mergeSettings(Object.fromEntries(texts)), location: { root: ROOT }, mode };
}
