import { basename } from 'pathe';
import {
  checkSize,
  isIgnoredPath,
  projectFrom,
  unzipProject,
  zipProject,
} from '../../../workspace/archive.ts';
import type { Snapshot } from '../../../workspace/snapshot.ts';
import { download } from '../../download.ts';

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

/** Reads one zip, or the files of a folder. Nothing leaves the browser. */
export async function readProject(picked: File[], root: string): Promise<Snapshot> {
  const files = picked
    .map((file) => ({ file, path: file.webkitRelativePath || file.name, size: file.size }))
    .filter(({ path }) => !isIgnoredPath(path));
  checkSize(files);
  const [only] = files;
  if (only && !only.file.webkitRelativePath)
    return projectFrom(unzipProject(await bytesOf(only.file)), root);
  const entries = await Promise.all(
    files.map(async ({ path, file }) => [path, await bytesOf(file)] as const),
  );
  return projectFrom(new Map(entries), root);
}

export function downloadProject(files: Snapshot, root: string): void {
  download(`${basename(root)}.zip`, zipProject(files, root), 'application/zip');
}
