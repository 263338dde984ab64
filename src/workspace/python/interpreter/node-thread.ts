import { randomUUID } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { parentPort } from 'node:worker_threads';
import { loadPyodide } from 'pyodide';
import type { PythonRequest } from '../host.ts';
import { BYTECODE, packagesArchive, PYODIDE } from '../node-assets.ts';
import { bootInterpreter } from './interpreter.ts';

const bytecode = await readFile(BYTECODE).catch(() => undefined);
const libraries = { packages: packagesArchive(), bytecode };
const interpreter = await bootInterpreter(loadPyodide, libraries, { indexURL: PYODIDE });

if (interpreter.newBytecode) {
  // Another thread may be starting, and must not read half a file.
  const draft = `${BYTECODE}-${randomUUID()}`;
  await writeFile(draft, interpreter.newBytecode);
  await rename(draft, BYTECODE);
}

parentPort?.on('message', ([request, deadline]: [PythonRequest, number]) =>
  parentPort?.postMessage(interpreter.run(request, deadline)),
);
parentPort?.postMessage('ready');
