// Takes out of a link what its sender would not want passed on, and says what it took. Where it
// cannot be sure that a file is clean, it leaves the whole file out.
import { visit } from 'jsonc-parser';
import { basename } from 'pathe';
import { homeOf } from '../../permissions/location.ts';
import { parseObject } from '../../permissions/settings/json.ts';
import { SCOPES, SETTINGS_FILES } from '../../permissions/settings/scopes.ts';
import { isIgnored, readSettingsFile } from '../../permissions/settings/settings-file.ts';
import type { Link, PermissionsLink } from './schema.ts';

/** These hold credentials, or commands that print them. They are dropped at any depth. */
const SECRET_KEY = /^(env|headers|\w+Helper|\w+AuthRefresh|awsCredentialExport)$/i;

const SETTINGS_NAME = /(settings[^/]*|\.mcp|\.claude)\.json(\.[^/]*)?$/i;
const SECRET_NAME =
  /(^|\/)(\.env(rc|\.[^/]*)?|\.npmrc|\.netrc|\.pypirc|\.?credentials[^/]*|id_(rsa|ecdsa|ed25519))$|\.(env|pem|key)$/i;

/** "Yes, and don't ask again" saves a command as it was, so keys often end up in rules. */
const TOKEN = new RegExp(
  [
    /\b(sk-|gh[pousr]_|github_pat_|glpat-|xox[abp]-|AIza)[\w-]{20,}/,
    /\bAKIA[A-Z\d]{16}\b/,
    /(?<=\bBearer )[\w.~+/=-]{20,}/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const STAND_IN_NAME = 'someone';

export interface CleanLink<Kind extends Link> {
  link: Kind;
  /** A sentence for each thing that was left out or replaced. Backticks mark code. */
  notes: string[];
}

export function withoutSecrets<Kind extends Link>(original: Kind): CleanLink<Kind> {
  const notes: string[] = [];
  let link = withCleanFiles(original, notes);

  function replace(pattern: RegExp, replacement: string, note: string): void {
    const before = JSON.stringify(link);
    link = JSON.parse(before, (_key, value: unknown) =>
      typeof value === 'string' ? value.replace(pattern, replacement) : value,
    );
    if (JSON.stringify(link) !== before) notes.push(note);
  }

  replace(TOKEN, 'REDACTED', 'What looks like a key or a token is replaced with `REDACTED`.');
  // The name changes in rules and calls as well as in the directory, so the verdicts stay the same.
  const home = link.kind === 'permissions' ? homePattern(link) : undefined;
  if (home)
    replace(home, `$1${STAND_IN_NAME}`, `Your user name is \`${STAND_IN_NAME}\` in every path.`);
  return { link: link as Kind, notes };
}

/** Matches the sender's home directory however its slashes are written, unless it is the example's. */
function homePattern({ root }: PermissionsLink): RegExp | undefined {
  const name = basename(homeOf(root.trim()) ?? '');
  if (['', 'user', 'root'].includes(name)) return undefined;
  const literal = name.replace(/[^\w\s]/g, (it) => (it < '\x7f' ? `\\${it}` : it));
  return new RegExp(String.raw`([\\/](?:home|Users)[\\/]+)${literal}(?![\w.-])`, 'gi');
}

function withCleanFiles(link: Link, notes: string[]): Link {
  if (link.kind === 'exercise') {
    const files = link.files.flatMap((file) => {
      const text = cleanFile(file.path, file.text, notes);
      return text === undefined ? [] : { ...file, text };
    });
    return { ...link, files };
  }
  const texts = SCOPES.flatMap((scope) => {
    const text = cleanFile(SETTINGS_FILES[scope], link.texts[scope] ?? '', notes);
    return text?.trim() ? [[scope, text]] : [];
  });
  return { ...link, texts: Object.fromEntries(texts) };
}

/** The text that may be shared, if any may. A file with nothing to hide is left exactly as it is. */
function cleanFile(path: string, source: string, notes: string[]): string | undefined {
  const leaveOut = (why: string) => void notes.push(`\`${path}\` is left out, because ${why}`);
  if (SECRET_NAME.test(path)) return leaveOut('files with such names hold secrets.');
  if (!SETTINGS_NAME.test(path)) return source;

  const text = source.replace(/^\uFEFF/, '');
  const json = parseObject(text);
  const keys = typeof json === 'string' ? undefined : secretKeysIn(text);
  if (!keys) return leaveOut('it cannot be read as a JSON object, so `env` cannot be taken out.');
  if (keys.length === 0) return source;

  const kept = JSON.stringify(json, (key, value) => (SECRET_KEY.test(key) ? undefined : value), 2);
  notes.push(`Left out of \`${path}\`: ${keys.map((key) => `\`${key}\``).join(', ')}.`);
  if (isInvalid(source) && !isInvalid(kept))
    notes.push(`That makes \`${path}\` valid, so its rules count in the link, though not here.`);
  return `${kept}\n`;
}

const isInvalid = (text: string) => isIgnored(readSettingsFile(text, 'project'));

/** This looks at the text, since parsing it hides all but the last of a key that occurs twice. */
function secretKeysIn(text: string): string[] | undefined {
  const keys = new Set<string>();
  try {
    visit(text, { onObjectProperty: (key) => void (SECRET_KEY.test(key) && keys.add(key)) });
  } catch {
    // This parser recurses, so it overflows the stack on nesting that `JSON.parse` accepts.
    return undefined;
  }
  return [...keys];
}
