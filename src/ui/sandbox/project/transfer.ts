// Moves a project between the learner's computer and the sandbox. Nothing leaves the browser.
import { basename } from 'pathe';
import { unzipProject, zipProject } from '../../../workspace/project/archive.ts';
import { readProject, type Project } from '../../../workspace/project/project.ts';
import type { Snapshot } from '../../../workspace/snapshot.ts';
import { download } from '../../download.ts';

/** Reads one zip, or the files of a folder. */
export function readPicked(picked: File[], root: string): Promise<Project> {
  const [first] = picked;
  if (first && !first.webkitRelativePath) return unzipProject(first, root);
  const entries = picked.map((file) => ({
    name: file.webkitRelativePath,
    kind: 'file' as const,
    size: file.size,
    mtime: file.lastModified,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  }));
  return readProject(entries, root);
}

export async function downloadProject(files: Snapshot, root: string, topFolder = basename(root)) {
  const zip = await zipProject(files, root, topFolder);
  download(`${topFolder || basename(root)}.zip`, zip, zip.type);
}
