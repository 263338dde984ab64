// The one file that the browser downloads to run Python: Pyodide and all the packages. It is
// compressed here, so that it is small even on a host that compresses nothing.
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import { join } from 'pathe';
import { FIXED_DATE, packagesArchive, PYODIDE } from './node-assets.ts';

const PYODIDE_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];
const DEFLATE = 8;
/** After each piece of output, zlib waits for the main thread, which is busy rendering pages. */
const IN_ONE_PIECE = 2 ** 24;

export async function runtimeArchive(): Promise<Uint8Array<ArrayBuffer>> {
  const files = new Map<string, Uint8Array>(
    PYODIDE_FILES.map((name) => [name, readFileSync(join(PYODIDE, name))]),
  );
  files.set('packages.zip', packagesArchive());

  // Node's zlib compresses on other threads, and fflate's own compressor would hold up the build.
  const entries = await Promise.all(
    [...files].map(async ([filename, bytes]) => ({
      filename,
      bytes,
      deflated: await promisify(deflateRaw)(bytes, { chunkSize: IN_ONE_PIECE }),
    })),
  );

  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { filename, bytes, deflated } of entries) {
    const entry: ZipInputFile = {
      filename,
      size: bytes.length,
      crc: crc32(bytes),
      compression: DEFLATE,
      mtime: FIXED_DATE,
    };
    zip.add(entry);
    entry.ondata?.(null, deflated, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
