// Draws Read and Edit rules from the paths that prompted. It starts from the deepest folder that holds
// them all. If that is too wide, or holds something off limits, it tries each thing in it in turn.
import { homeOf } from '../../permissions/location.ts';
import type { Anchors } from '../../permissions/match/path.ts';
import { isProtected } from '../../permissions/protected-paths.ts';
import { ruleToolFor, type PathSubject } from '../../permissions/subject.ts';
import { groupBy } from '../../traces/group.ts';
import { isWithin } from '../../workspace/paths.ts';
import { escapePath } from '../exact-rules.ts';
import { mentionsSecret } from './hazards.ts';
import type { CandidateRule, Sighting } from './proposal.ts';

type Tool = 'Read' | 'Edit';

/** A path as a rule writes it, cut at its slashes. It starts with `/`, `~/` or `//`. */
type Names = string[];

interface SeenPath {
  names: Names;
  sightings: Sighting<PathSubject>[];
}

const [PROJECT, HOME, DISK] = ['/', '~/', '//'];
const specifierOf = ([anchor = '', ...names]: Names) => anchor + names.join('/');

/** These hold a whole drive, everyone's homes, or a little of everything that a person has. */
const TOO_WIDE =
  /^(\/\/[^/]+|\/\/(mnt|media|volumes|private|var|usr|[a-z])\/[^/]+|\/\/mnt\/[^/]+\/users(\/[^/]+)?|~\/(documents|desktop|downloads))$/i;
const PRIVATE = /^(\/\/(private\/)?(etc|proc|sys|dev|run)|~\/(library|appdata))(\/|$)/i;
const INSTALLED_PROGRAMS = /^(\/\/(usr|bin|sbin|lib|opt)|~\/bin)(\/|$)/;
/** A hidden name usually holds keys or configuration. The rest cannot be written safely in a rule. */
const UNSUITABLE_NAME = /^\.|[*\\\p{C}]|^\s|\s$/u;

export function pathRules(
  seen: Sighting<PathSubject>[],
  rejected: Sighting<PathSubject>[],
  projects: Anchors[],
): CandidateRule[] {
  const secrets = seen.filter((sighting) => mentionsSecret(specifierOf(namesOf(sighting))));
  return [...groupBy(seen, ({ subject }) => ruleToolFor(subject.use))].flatMap(([tool, own]) => {
    // An Edit rule allows reading too. It does not approve a command such as `sed -i`, but it does
    // let the Edit tool make the same change.
    const refused = rejected.filter(({ subject: { use, via, file } }) =>
      via === 'operand' && file.isInWorkingDirectory
        ? tool === 'Edit' && (use === 'edit' || use === 'write')
        : tool === 'Edit' || use === 'read',
    );
    const offLimits = specifiersCovering([...refused, ...secrets], projects);
    const paths = [...groupBy(own, (sighting) => specifierOf(namesOf(sighting))).values()].map(
      (sightings) => ({ names: sightings[0] ? namesOf(sightings[0]) : [], sightings }),
    );
    return rulesFor(tool, paths, 0, offLimits);
  });
}

function namesFrom(anchor: string, base: string, path: string): Names {
  return [anchor, ...path.slice(base.length).split('/').filter(Boolean)];
}

/** A session that was started in home, or above it, has no project to write a path from. */
function namesOf({ subject, context: { root, home } }: Sighting<PathSubject>): Names {
  const { path } = subject.file;
  if (isWithin(root, path) && !isWithin(root, home)) return namesFrom(PROJECT, root, path);
  return isWithin(home, path) ? namesFrom(HOME, home, path) : namesFrom(DISK, '/', path);
}

/**
 * Every specifier that would cover one of these paths, or a whole project, from any project. They are
 * in lower case, because rules ignore case.
 */
function specifiersCovering(sightings: Sighting<PathSubject>[], projects: Anchors[]): Set<string> {
  const paths = [
    ...sightings.map(({ subject }) => subject.file.path),
    ...projects.flatMap(({ root, home }) => [root, home]),
  ];
  const bases = [
    { anchor: DISK, folders: new Set(['']) },
    { anchor: HOME, folders: new Set(projects.map(({ home }) => home)) },
    { anchor: PROJECT, folders: new Set(projects.map(({ root }) => root)) },
  ];
  const found = new Set<string>();
  for (const path of new Set(paths)) {
    const around = [...path.matchAll(/\/|$/g)].map(({ index }) => path.slice(0, index));
    for (const { anchor, folders } of bases)
      for (const base of around.filter((folder) => folders.has(folder)))
        for (const folder of around.filter(({ length }) => length > base.length))
          found.add((anchor + folder.slice(base.length + 1)).toLowerCase());
  }
  return found;
}

/** All of `paths` share their first `depth` names. */
function rulesFor(
  tool: Tool,
  paths: SeenPath[],
  depth: number,
  offLimits: Set<string>,
): CandidateRule[] {
  const names = paths[0]?.names.slice(0, depth) ?? [];
  const branches = groupBy(paths, (path) => path.names[depth]);
  const isDeepestShared = branches.size > 1 || branches.has(undefined);
  const isAllowed = isDeepestShared && !offLimits.has(specifierOf(names).toLowerCase());
  if (isAllowed && isSuitable(tool, names, paths)) return [ruleFor(tool, names, paths)];
  return [...branches].flatMap(([name, below]) =>
    name === undefined ? [] : rulesFor(tool, below, depth + 1, offLimits),
  );
}

function isSuitable(tool: Tool, names: Names, paths: SeenPath[]): boolean {
  const specifier = specifierOf(names);
  const [anchor, ...rest] = names;
  if (rest.length === 0 || rest.some((name) => UNSUITABLE_NAME.test(name))) return false;
  if (isProtected(`/${specifier}`) || mentionsSecret(specifier)) return false;
  if (anchor === PROJECT) return true;
  if (TOO_WIDE.test(specifier) || PRIVATE.test(specifier)) return false;
  if (anchor === DISK && homeOf(specifier.slice(1)) === specifier.slice(1)) return false;
  if (tool === 'Edit' && INSTALLED_PROGRAMS.test(specifier)) return false;
  // `~/code` is not opened for the sake of two folders that happen to be in it.
  return rest.length > 1 || paths.some((path) => path.names.length <= 3);
}

/** Only the file tools are sure to name a file. What `ls` or Grep names may be a folder. */
function namesAFile({ subject, context }: Sighting<PathSubject>): boolean {
  const isSearch = subject.via === 'operand' || /^(Grep|Glob|LS)$/.test(context.request.tool);
  return !isSearch || /\.\w+$/.test(subject.file.path);
}

function ruleFor(tool: Tool, names: Names, paths: SeenPath[]): CandidateRule {
  const sightings = paths.flatMap((path) => path.sightings);
  const specifier = specifierOf(names);
  const escaped = escapePath(specifier);
  // A call writes a path with one slash fewer than a rule does.
  const path = names[0] === HOME ? specifier : specifier.slice(1);
  const verb = tool === 'Read' ? 'reading' : 'reading, changing or replacing';
  const caution =
    tool === 'Edit'
      ? ' A command that you allow, such as a test run, may then run whatever was written.'
      : '';
  if (paths.length === 1 && sightings.every(namesAFile)) {
    return {
      rule: `${tool}(${escaped})`,
      sightings,
      admits: `It allows ${verb} this one file.${caution}`,
      probes:
        tool === 'Read' ? [`Grep(${JSON.stringify({ pattern: '.', path })})`] : [`Write(${path})`],
    };
  }
  return {
    rule: `${tool}(${escaped}/**)`,
    sightings,
    admits: `It allows ${verb} any file in \`${path}\`, at any depth.${caution}`,
    probes:
      tool === 'Read'
        ? [`Read(${path}/any/other/file)`, `Read(${path}/.env)`]
        : [`Write(${path}/any/new/file)`, `echo anything > ${path}/any-file`],
  };
}
