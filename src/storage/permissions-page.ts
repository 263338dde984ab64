// What the permissions page keeps in localStorage: the learner's settings files, and the calls
// that they have listed with the verdict that they expect.
import type { Mode, Verdict } from '../permissions/decision.ts';
import type { SettingsTexts } from '../permissions/settings/settings.ts';
import { counted } from '../text/counted.ts';
import type { SameShape } from './same-shape.ts';

export const PERMISSIONS_KEY = 'dispatch-lab:permissions';

const FORMAT = 'dispatch-lab/permissions';
const VERSION = 1;

/** The state of the permissions page. */
export interface PermissionsPageState {
  texts: SettingsTexts;
  /** The project's directory. */
  root: string;
  /** Overrides the settings' `defaultMode`. */
  mode?: Mode;
  expectations: { line: string; want: Verdict }[];
}

const STORED_SCOPES = ['user', 'project', 'local', 'managed'] as const;
const STORED_MODES = ['default', 'acceptEdits', 'plan', 'dontAsk', 'bypassPermissions'] as const;
const STORED_VERDICTS = ['allow', 'ask', 'deny'] as const;

interface Version1 {
  texts: Partial<Record<(typeof STORED_SCOPES)[number], string>>;
  root: string;
  mode?: (typeof STORED_MODES)[number];
  expectations: { line: string; want: (typeof STORED_VERDICTS)[number] }[];
}

// The state is stored as it is. If the engine's types change, this line fails to compile.
true satisfies SameShape<PermissionsPageState, Version1>;

export function serialisePermissionsPage({
  texts,
  root,
  mode,
  expectations,
}: PermissionsPageState): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, texts, root, mode, expectations });
}

/** Throws an error that names the cause. It does without Zod, to keep the page light. */
export function parsePermissionsPage(text: string): PermissionsPageState {
  const { format, version, texts, root, mode, expectations } = Object(JSON.parse(text));
  if (format !== FORMAT || version !== VERSION) {
    throw new Error(`It is not version ${VERSION} of this page's format.`);
  }
  const valid =
    texts &&
    STORED_SCOPES.every((scope) => typeof (texts[scope] ?? '') === 'string') &&
    typeof root === 'string' &&
    (mode === undefined || STORED_MODES.includes(mode)) &&
    Array.isArray(expectations) &&
    expectations.every(
      (entry) => typeof entry?.line === 'string' && STORED_VERDICTS.includes(entry.want),
    );
  if (!valid) throw new Error('Part of it is damaged.');
  return { texts, root, mode, expectations };
}

export function summarisePermissionsPage({ texts, expectations }: PermissionsPageState): string {
  const files = STORED_SCOPES.flatMap((scope) => {
    const text = texts[scope]?.trim();
    return text ? `${scope} settings of ${counted(text.split('\n').length, 'line')}` : [];
  });
  return [...files, `a list of ${counted(expectations.length, 'call')}`].join(', ');
}
