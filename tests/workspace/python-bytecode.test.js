import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import { bootInterpreter } from '../../src/workspace/python/interpreter/interpreter.ts';
import { hasWheels, packagesArchive, PYODIDE } from '../../src/workspace/python/node-assets.ts';

const boot = (bytecode) =>
  bootInterpreter(loadPyodide, { packages: packagesArchive(), bytecode }, { indexURL: PYODIDE });

test.runIf(hasWheels())(
  'damaged bytecode is replaced, and the next start compiles nothing',
  async () => {
    const { newBytecode } = await boot(new TextEncoder().encode('{ cut short'));
    expect(newBytecode.length).toBeGreaterThan(1e6);
    expect((await boot(newBytecode)).newBytecode).toBeUndefined();
  },
);
