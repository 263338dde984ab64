// Runs in a worker inside the sandboxed frame. It can load nothing, so all that it needs is posted in.
import type { PythonRequest } from '../../workspace/python/host.ts';
import { bootInterpreter } from '../../workspace/python/interpreter/interpreter.ts';
import { Uint8ArrayReader, ZipReader } from '../../workspace/zip.ts';

/** Pyodide wants an address for its files. Nothing is ever sent to it. */
const BASE = 'https://python.invalid/';

interface Start {
  archive: Uint8Array;
  bytecode?: Uint8Array;
}

async function unzip(archive: Uint8Array): Promise<Map<string, Uint8Array<ArrayBuffer>>> {
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const entry of await new ZipReader(new Uint8ArrayReader(archive)).getEntries())
    if (!entry.directory) files.set(entry.filename, new Uint8Array(await entry.arrayBuffer()));
  return files;
}

async function boot({ archive, bytecode }: Start) {
  const files = await unzip(archive);
  const bytesOf = (name: string) => {
    const bytes = files.get(name);
    if (!bytes) throw new TypeError('The network is not modelled in this sandbox.');
    return bytes;
  };
  const textOf = (name: string) => new TextDecoder().decode(bytesOf(name));
  const importFile = (name: string) =>
    import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(textOf(name))}`);
  globalThis.fetch = async (url) =>
    new Response(bytesOf(String(url).replace(BASE, '')), {
      headers: { 'Content-Type': 'application/wasm' },
    });

  const { loadPyodide } = await importFile('pyodide.mjs');
  const libraries = { packages: bytesOf('packages.zip'), bytecode };
  return bootInterpreter(loadPyodide, libraries, {
    indexURL: BASE,
    packageBaseUrl: BASE,
    lockFileContents: textOf('pyodide-lock.json'),
    createPyodideModule: (await importFile('pyodide.asm.mjs')).default,
  });
}

onmessage = async ({ data: start, ports: [port] }: MessageEvent<Start>) => {
  if (!port) return;
  const report = (work: () => unknown) => {
    try {
      port.postMessage({ value: work() });
    } catch (error) {
      port.postMessage({ error: String(error) });
    }
  };
  try {
    const interpreter = await boot(start);
    port.onmessage = ({ data: [request, deadline] }: MessageEvent<[PythonRequest, number]>) =>
      report(() => interpreter.run(request, deadline));
    report(() => interpreter.newBytecode);
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
