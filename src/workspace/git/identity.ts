import type { Invocation } from '../program.ts';
import { formatDate } from './dates/format.ts';
import { gitTimeAt } from './dates/git-time.ts';
import { parseDate } from './dates/parse.ts';
import { notModelled } from './errors.ts';
import type { Commit, Repository } from './repository.ts';
import { readSetting } from './settings.ts';

export type Signature = Commit['author'];

export const nameAndEmail = ({ name, email }: Signature) => `${name} <${email}>`;

/** A signature as git stores it in a commit or a reflog. */
export const signatureLine = (who: Signature) =>
  `${nameAndEmail(who)} ${formatDate(who, 'raw', 0)}`;

/**
 * Returns the author or committer. The environment comes first, then the config, then the defaults.
 */
export async function signatureOf(
  role: 'AUTHOR' | 'COMMITTER',
  repo: Repository,
  { env, workspace }: Invocation,
): Promise<Signature> {
  const setting = async (field: 'name' | 'email') =>
    env.get(`GIT_${role}_${field.toUpperCase()}`) ||
    (await readSetting(repo, env, `user.${field}`)) ||
    '';
  const date = env.get(`GIT_${role}_DATE`);
  const now = workspace.clock.now();
  return {
    name: await setting('name'),
    email: await setting('email'),
    ...(date ? parseDate(date, now) : gitTimeAt(now)),
  };
}

export function parseAuthor(text: string): Pick<Signature, 'name' | 'email'> {
  const [, name, email = ''] = /^\s*([^<>\n]*?)\s*<([^<>\n]*)>\s*$/.exec(text) ?? [];
  if (!name) throw notModelled(`looking up the author '${text}'`, "Give 'Name <email>'.");
  return { name, email };
}
