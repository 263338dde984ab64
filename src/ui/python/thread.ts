// Runs in a worker inside the sandboxed frame. It can load nothing, so all that it needs is posted in.
import { strFromU8, unzipSync } from 'fflate';
import type { PythonRequest } from '../../workspace/python/host.ts';
import { bootInterpreter } from '../../workspace/python/interpreter/interpreter.ts';

/** Pyodide wants an address for its files. Nothing is ever sent to it. */
const BASE = 'https://python.invalid/';

interface Start {
  archive: Uint8Array;
  bytecode?: Uint8Array;
}

async function boot({ archive, bytecode }: Start) {
  const files = unzipSync(archive);
  const bytesOf = (name: string) => {
    const bytes = files[name];
    if (!bytes) throw new TypeError('The network is not modelled in this sandbox.');
    return bytes as Uint8Array<ArrayBuffer>;
  };
  const importFile = (name: string) =>
    import(
      /* @vite-ignore */ `data:text/javascript,${encodeURIComponent(strFromU8(bytesOf(name)))}`
    );
  globalThis.fetch = async (url) =>
    new Response(bytesOf(String(url).replace(BASE, '')), {
      headers: { 'Content-Type': 'application/wasm' },
    });

  const { loadPyodide } = await importFile('pyodide.mjs');
  const libraries = { packages: bytesOf('packages.zip'), bytecode };
  return bootInterpreter(loadPyodide, libraries, {
    indexURL: BASE,
    packageBaseUrl: BASE,
    lockFileContents: strFromU8(bytesOf('pyodide-lock.json')),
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
