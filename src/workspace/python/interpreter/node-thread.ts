import { parentPort } from 'node:worker_threads';
import { loadPyodide } from 'pyodide';
import type { PythonRequest } from '../host.ts';
import { packagesArchive, PYODIDE } from '../node-assets.ts';
import { bootInterpreter } from './interpreter.ts';

const interpreter = await bootInterpreter(loadPyodide, packagesArchive(), { indexURL: PYODIDE });

parentPort?.on('message', ([request, deadline]: [PythonRequest, number]) =>
  parentPort?.postMessage(interpreter.run(request, deadline)),
);
parentPort?.postMessage('ready');
