// Git's configuration. Only the identity has any effect here, so no other setting can be changed,
// unless its value is how the sandbox behaves already.
import { getConfig, setConfig } from 'isomorphic-git';
import type { Invocation } from '../program.ts';
import { notModelled } from './errors.ts';
import type { Repository } from './repository.ts';

/** These stand in for the user's global configuration. */
const DEFAULTS = new Map([
  ['user.name', 'Learner'],
  ['user.email', 'learner@example.com'],
  ['init.defaultbranch', 'main'],
]);

const HONOURED =
  /^(user\.(name|email)=.|core\.pager=(cat)?$|color\.ui=(false|never|auto)$|(commit|tag)\.gpgsign=false$)/is;

export function checkIsHonoured(key: string, value: string): void {
  if (HONOURED.test(`${key}=${value}`)) return;
  throw notModelled(`setting '${key}' to '${value}'`, 'You can set user.name and user.email.');
}

/** Adds a setting from `git -c` to the environment, in the variables that git itself reads. */
export function withOverride(
  env: Invocation['env'],
  key: string,
  value: string,
): Invocation['env'] {
  checkIsHonoured(key, value);
  const count = Number(env.get('GIT_CONFIG_COUNT') ?? 0);
  return new Map(env)
    .set(`GIT_CONFIG_KEY_${count}`, key)
    .set(`GIT_CONFIG_VALUE_${count}`, value)
    .set('GIT_CONFIG_COUNT', String(count + 1));
}

function readOverride(env: Invocation['env'], key: string): string | undefined {
  for (let at = Number(env.get('GIT_CONFIG_COUNT') ?? 0) - 1; at >= 0; at--) {
    const isMatch = env.get(`GIT_CONFIG_KEY_${at}`)?.toLowerCase() === key.toLowerCase();
    if (isMatch) return env.get(`GIT_CONFIG_VALUE_${at}`);
  }
  return undefined;
}

export const readGlobalSetting = (key: string) => DEFAULTS.get(key.toLowerCase());

export async function readLocalSetting(repo: Repository, key: string): Promise<string | undefined> {
  const value: unknown = await getConfig({ ...repo.store, path: key });
  return value === undefined ? undefined : String(value);
}

export async function writeLocalSetting(repo: Repository, key: string, value: string) {
  await setConfig({ ...repo.store, path: key, value });
  // isomorphic-git leaves a new section's last line open, so anything appended would join it.
  const path = repo.absolute('.git/config');
  if (!repo.files.readText(path).endsWith('\n')) repo.files.write(path, '\n', { append: true });
}

/** The value that is in force. There need not be a repository. */
export async function readSetting(
  repo: Repository | undefined,
  env: Invocation['env'],
  key: string,
) {
  return (
    readOverride(env, key) ??
    (repo && (await readLocalSetting(repo, key))) ??
    readGlobalSetting(key)
  );
}
