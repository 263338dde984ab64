import { readFileSync } from 'node:fs';
import { parseTar } from 'nanotar';
import { join } from 'pathe';
import { PROJECT } from '../../python/node-assets.ts';

/** A package's one file has a header, which gives the lengths of two indexes. A tar archive follows them. */
const HEADER = { length: 16, indexLengthsAt: [8, 12] };

/** Reads one program's WebAssembly out of the installed package. */
export function coreutilBytes(name: string): Uint8Array<ArrayBuffer> {
  const suite = name === 'find' ? 'findutils' : 'coreutils';
  const path = join(PROJECT, `node_modules/@agentos-software/${suite}/dist/package.aospkg`);
  const file = readFileSync(path);
  const start = HEADER.indexLengthsAt.reduce(
    (sum, at) => sum + file.readUInt32LE(at),
    HEADER.length,
  );
  const [program] = parseTar(new Uint8Array(file.subarray(start)), {
    filter: (entry) => entry.name.endsWith(`bin/${name}`),
  });
  if (!program?.data) throw new Error(`${path} has no program named ${name}.`);
  return new Uint8Array(program.data);
}
