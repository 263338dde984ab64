// A backup is a zip of everything that the site has stored. It has a manifest, a file for each
// item, and a file for each blob, so that a large transcript never has to become one string.
import { parse, stringify } from 'devalue';
import {
  BlobReader,
  BlobWriter,
  TextReader,
  TextWriter,
  ZipReader,
  ZipWriter,
  type FileEntry,
} from '../workspace/zip.ts';
import { seal, unseal } from './envelope.ts';
import { isOurs, type Item } from './item.ts';

const ENVELOPE = { format: 'dispatch-lab/backup', version: 1 };
const MANIFEST = 'dispatch-lab.json';
const MAX_GIGABYTES = 4;

export async function writeBackup(items: Item[]): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'));
  const blobs: Blob[] = [];
  const blobName = (value: unknown) => value instanceof Blob && `blobs/${blobs.push(value)}`;

  const names = items.map((_, index) => `items/${index + 1}.json`);
  await zip.add(MANIFEST, new TextReader(seal(ENVELOPE, names)));
  for (const [index, name] of names.entries())
    await zip.add(name, new TextReader(stringify(items[index], { Blob: blobName })));
  for (const [index, blob] of blobs.entries())
    await zip.add(`blobs/${index + 1}`, new BlobReader(blob));
  return zip.close();
}

/** Reads the whole backup, and stores nothing. Throws an error that names the cause. */
export async function readBackup(backup: Blob): Promise<Item[]> {
  const files = await filesIn(backup);
  const fileNamed = (name: string) => {
    const file = files.get(name);
    if (!file) throw new Error(`It is not a whole Dispatch Lab backup, because it has no ${name}.`);
    return file;
  };
  const names = unseal(ENVELOPE, await fileNamed(MANIFEST).getData(new TextWriter())) as string[];

  const blobs = new Map<string, Blob>();
  for (const [name, file] of files)
    if (name.startsWith('blobs/')) blobs.set(name, await file.getData(new BlobWriter()));
  const blobNamed = (name: string) => blobs.get(name) ?? fileNamed(name);

  const items: Item[] = [];
  for (const name of names)
    items.push(parse(await fileNamed(name).getData(new TextWriter()), { Blob: blobNamed }));
  return items.filter(isOurs);
}

async function filesIn(backup: Blob): Promise<Map<string, FileEntry>> {
  const entries = await new ZipReader(new BlobReader(backup), { checkCrc32: true })
    .getEntries()
    .catch((cause: unknown) => {
      throw new Error('It is damaged, or is not a zip.', { cause });
    });
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_GIGABYTES * 2 ** 30)
    throw new Error(`It holds over ${MAX_GIGABYTES} GB, which is the limit.`);
  return new Map(entries.flatMap((entry) => (entry.directory ? [] : [[entry.filename, entry]])));
}
