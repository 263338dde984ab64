import type { Subcommand } from '../command.ts';
import { notModelled } from '../errors.ts';
import { HISTORY_OPTIONS, selectCommits } from '../history.ts';
import { nameAndEmail } from '../identity.ts';
import { parseOptions } from '../options.ts';
import { readHead } from '../refs.ts';
import { Repository } from '../repository.ts';
import { revisionsAndPaths } from '../revisions.ts';
import { byCodeUnit, lines, subjectOf } from '../text.ts';

const OPTIONS = {
  ...HISTORY_OPTIONS,
  limit: '--max-count= -NUMBER=',
  committer: '-c --committer',
  summary: '-s --summary',
  numbered: '-n --numbered',
  email: '-e --email',
};

/** With no revision it reads HEAD, as git does on a terminal. Off one, git reads standard input. */
export const shortlog: Subcommand = async (invocation) => {
  const options = parseOptions('shortlog', invocation.args, OPTIONS);
  const repo = Repository.open(invocation);
  const selection = await revisionsAndPaths(repo, options);
  if (selection.revisions.length === 0 && !options.has('all')) {
    if (invocation.stdin) throw notModelled("piping a log into 'git shortlog'");
    if (!(await readHead(repo)).oid) return {};
  }
  const commits = await selectCommits(repo, selection, options, invocation.workspace.clock.now());

  const subjects = new Map<string, string[]>();
  for (const commit of commits.reverse()) {
    const who = options.has('committer') ? commit.committer : commit.author;
    const key = options.has('email') ? nameAndEmail(who) : who.name;
    subjects.set(key, [...(subjects.get(key) ?? []), subjectOf(commit.message)]);
  }
  const groups = [...subjects].sort(([a], [b]) => byCodeUnit(a, b));
  if (options.has('numbered')) groups.sort(([, a], [, b]) => b.length - a.length);

  const rows = groups.flatMap(([who, list]) =>
    options.has('summary')
      ? [`${String(list.length).padStart(6)}\t${who}`]
      : [`${who} (${list.length}):`, ...list.map((subject) => `      ${subject}`), ''],
  );
  return { stdout: lines(rows) };
};
