// Moves a project between the learner's computer and the sandbox. Nothing leaves the browser.
import { basename } from 'pathe';
import { unzipProject, zipProject } from '../../../workspace/project/archive.ts';
import { readProject, type OnProgress, type Project } from '../../../workspace/project/project.ts';
import type { Snapshot } from '../../../workspace/snapshot.ts';
import { download } from '../../download.ts';
import { formatInteger } from '../../text/numbers.ts';

/** Reads one zip, or the files of a folder. */
export function readPicked(picked: File[], root: string, onProgress: OnProgress): Promise<Project> {
  const [first] = picked;
  if (first && !first.webkitRelativePath) return unzipProject(first, root, onProgress);
  const entries = picked.map((file) => ({
    name: file.webkitRelativePath,
    kind: 'file' as const,
    size: file.size,
    mtime: file.lastModified,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  }));
  return readProject(entries, root, onProgress);
}

export async function downloadProject(
  files: Snapshot,
  root: string,
  topFolder = basename(root),
  onProgress: OnProgress,
) {
  const zip = await zipProject(files, root, topFolder, onProgress);
  download(`${topFolder || basename(root)}.zip`, zip, zip.type);
}

const REPORT_EVERY_MS = 200;

/** Reports now and then, and pauses so that the page can draw that and can hear a press of Stop. */
export function progressReporter(report: (text: string) => void, signal: AbortSignal): OnProgress {
  let reportedAt = performance.now();
  return async (done, total) => {
    signal.throwIfAborted();
    if (document.hidden || performance.now() - reportedAt < REPORT_EVERY_MS) return;
    report(`${formatInteger(done)} of ${formatInteger(total)} files and folders are done.`);
    await new Promise((resolve) => setTimeout(resolve));
    reportedAt = performance.now();
  };
}
