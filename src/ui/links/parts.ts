// Lists all that a link holds, for its sender to look over and its reader to look into.
import { SCOPES, SETTINGS_FILES } from '../../permissions/settings/scopes.ts';
import type { ExerciseLink, Link, PermissionsLink } from '../../storage/link/schema.ts';
import { counted } from '../../text/counted.ts';

export interface Part {
  label: string;
  text: string;
  /** Takes this part out of a link. */
  omit(link: Link): Link;
}

function field(label: string, text: string | undefined, emptied: Partial<Link>): Part[] {
  return text ? [{ label, text, omit: (link) => ({ ...link, ...emptied }) as Link }] : [];
}

function permissionsParts({ texts, expectations, call, mode, root }: PermissionsLink): Part[] {
  const files = SCOPES.filter((scope) => texts[scope]).map((scope): Part => {
    const omit = (link: PermissionsLink) => ({
      ...link,
      texts: { ...link.texts, [scope]: undefined },
    });
    return { label: SETTINGS_FILES[scope], text: texts[scope] ?? '', omit };
  });
  const list = expectations.map(({ line, want }) => `${want.padEnd(5)} ${line}`).join('\n');
  return [
    ...files,
    ...field(`The list of ${counted(expectations.length, 'call')}`, list, { expectations: [] }),
    ...field('The call being tried', call, { call: '' }),
    ...field('The mode', mode, { mode: undefined }),
    ...field('The project’s directory', root, { root: '' }),
  ];
}

function exerciseParts({ script, files, mode, prompt, system, tools }: ExerciseLink): Part[] {
  const fileParts = files.map(({ path, text }): Part => {
    const omit = (link: ExerciseLink) => ({
      ...link,
      files: link.files.filter((file) => file.path !== path),
    });
    return { label: path, text, omit };
  });
  return [
    ...field('The script', script, { script: undefined }),
    ...fileParts,
    ...field('The mode', mode, { mode: undefined }),
    ...field('The first message', prompt, { prompt: undefined }),
    ...field('The system prompt', system, { system: undefined }),
    ...field('The tools', tools && (tools.join(', ') || 'None'), { tools: undefined }),
  ];
}

export const partsOf = (link: Link): Part[] =>
  link.kind === 'permissions' ? permissionsParts(link) : exerciseParts(link);
