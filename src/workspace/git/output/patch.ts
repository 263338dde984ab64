import { letterOf, type Change } from '../changes.ts';
import type { Repository } from '../repository.ts';
import { abbreviate, lines, quotePath } from '../text.ts';
import type { Version } from '../tree.ts';
import { diffFile, type FileDiff } from './file-diff.ts';

const idOf = (version?: Version) => (version ? abbreviate(version.oid) : '0000000');

function range(start: number, length: number): string {
  if (length === 1) return String(start);
  return `${length === 0 ? start - 1 : start},${length}`;
}

function hunkLines({ hunks, oldText }: FileDiff): string[] {
  const oldLines = oldText.split('\n');
  return hunks.flatMap((hunk) => {
    // Git's guess at the enclosing function: the last line above that starts as a name does.
    const heading = oldLines.slice(0, hunk.oldStart - 1).findLast((row) => /^[a-z_$]/i.test(row));
    const ranges = `-${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)}`;
    return [`@@ ${ranges} @@ ${heading?.slice(0, 80) ?? ''}`.trimEnd(), ...hunk.lines];
  });
}

function modeLines({ before, after }: Change): string[] {
  if (!before) return [`new file mode ${after?.mode}`];
  if (!after) return [`deleted file mode ${before.mode}`];
  return before.mode === after.mode ? [] : [`old mode ${before.mode}`, `new mode ${after.mode}`];
}

function renameLines({ renamed, path }: Change): string[] {
  if (!renamed) return [];
  return [
    `similarity index ${renamed.similarity}%`,
    `rename from ${quotePath(renamed.from)}`,
    `rename to ${quotePath(path)}`,
  ];
}

function contentLines(diff: FileDiff, a: string, b: string): string[] {
  const { before, after } = diff;
  if (before?.oid === after?.oid) return [];
  const mode = before?.mode === after?.mode ? ` ${after?.mode}` : '';
  const index = `index ${idOf(before)}..${idOf(after)}${mode}`;
  const [from, to] = [before ? a : '/dev/null', after ? b : '/dev/null'];
  if (diff.binary) return [index, `Binary files ${from} and ${to} differ`];
  if (diff.hunks.length === 0) return [index];
  const label = (name: string) => (name.includes(' ') ? `${name}\t` : name);
  return [index, `--- ${label(from)}`, `+++ ${label(to)}`, ...hunkLines(diff)];
}

export async function patchOf(repo: Repository, diff: FileDiff, context?: number): Promise<string> {
  const { path, before, after, renamed } = diff;
  if (letterOf(diff) === 'T') {
    // A file that became a link, or the reverse, is shown as a deletion and an addition.
    const half = async (change: Change) => patchOf(repo, await diffFile(repo, change, context));
    return (await half({ path, before })) + (await half({ path, after }));
  }
  const [a, b] = [quotePath(`a/${renamed?.from ?? path}`), quotePath(`b/${path}`)];
  return lines([
    `diff --git ${a} ${b}`,
    ...modeLines(diff),
    ...renameLines(diff),
    ...contentLines(diff, a, b),
  ]);
}
