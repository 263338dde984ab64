import type { NamedBlob } from './worker.ts';

async function* filesIn(entry: FileSystemEntry): AsyncGenerator<NamedBlob> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return yield { name: entry.fullPath.slice(1), blob };
  }
  const folder = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      folder.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    for (const child of batch) yield* filesIn(child);
  }
}

export const withNames = (files: File[]): NamedBlob[] =>
  files.map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob }));

/** Call this during the drop event: the browser forgets the items afterwards. */
export function droppedFiles({ items, files }: DataTransfer): () => Promise<NamedBlob[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const plain = withNames([...files]);
  if (!entries.some(({ isDirectory }) => isDirectory)) return async () => plain;
  return async () =>
    (await Promise.all(entries.map((entry) => Array.fromAsync(filesIn(entry))))).flat();
}
