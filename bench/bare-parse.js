// The census's baseline: `node bench/bare-parse.js stream|sync PATH`. It reads a file, or each file in a
// folder, a chunk at a time, splits the chunks into lines and parses each one. It keeps nothing.
import { closeSync, createReadStream, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';

/** No other size from 64 kB to 1 MB was faster. */
const CHUNK_BYTES = 120 * 1024;
const buffer = Buffer.allocUnsafe(CHUNK_BYTES);

/** Each yields a file's text in chunks. A stream is the usual way, and blocking reads are the fastest. */
const READERS = {
  stream: (path) => createReadStream(path, { encoding: 'utf8', highWaterMark: CHUNK_BYTES }),
  *sync(path) {
    const file = openSync(path);
    const decoder = new StringDecoder();
    for (let length; (length = readSync(file, buffer)) > 0;)
      yield decoder.write(buffer.subarray(0, length));
    closeSync(file);
  },
};

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

const [reader, path] = process.argv.slice(2);
for (const file of statSync(path).isDirectory() ? filesIn(path) : [path]) {
  let rest = '';
  for await (const text of READERS[reader](file)) {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop();
    for (const line of lines) JSON.parse(line);
  }
  if (rest) JSON.parse(rest);
}
