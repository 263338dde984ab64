/** The settings files, in order of precedence. Where two set the same value, the later one wins. */
export const SCOPES = ['user', 'project', 'local', 'managed'] as const;

export type Scope = (typeof SCOPES)[number];

export const SETTINGS_FILES: Record<Scope, string> = {
  user: '~/.claude/settings.json',
  project: '.claude/settings.json',
  local: '.claude/settings.local.json',
  managed: '/etc/claude-code/managed-settings.json',
};

/** These files can arrive with a cloned repository, so a few settings do not count in them. */
export const isInRepository = (scope: Scope) => scope === 'project' || scope === 'local';
