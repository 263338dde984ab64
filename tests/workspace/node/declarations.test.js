// The editor's types have to promise what a program really finds, and accept the course's own code.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { exportsOf, MODULES } from '../../../src/workspace/node/builtins.ts';
import { runProgram } from '../../support/node-program.js';

const PROJECT = join(import.meta.dirname, '../../..');
const HARNESS = join(PROJECT, 'content/harness');
const REFERENCES = readdirSync(HARNESS).filter((name) => name.endsWith('.ts'));

const SOURCES = {
  '/node.d.ts': readFileSync(join(PROJECT, 'src/workspace/node/declarations.txt'), 'utf8'),
  ...Object.fromEntries(
    REFERENCES.map((name) => [`/${name}`, readFileSync(join(HARNESS, name), 'utf8')]),
  ),
  '/other-styles.ts': `
    import fs from 'fs/promises';
    import path from 'node:path';
    import process, { stdin } from 'node:process';
    import * as readline from 'node:readline/promises';
    import { exec, execFile, spawn, type ExecException } from 'child_process';
    import { promisify } from 'node:util';
    const text: string = await fs.readFile(path.join(process.cwd(), 'a'), 'utf-8');
    const { stdout }: { stdout: string } = await promisify(execFile)('bash', ['-c', text], { timeout: 1 });
    await promisify(exec)(stdout, { signal: AbortSignal.timeout(1) }).catch((error: ExecException) => error.killed);
    spawn('ls').on('close', (code) => code?.toFixed()).stdout.on('data', (chunk: Buffer) => chunk.toString());
    await new Promise((resolve) => setTimeout(resolve, 1));
    await new Promise<void>((resolve) => setTimeout(resolve, 1));
    readline.createInterface({ input: stdin }).close();`,
  '/samples.ts': `
    import { spawn } from 'node:child_process';
    import fs from 'node:fs/promises';
    import path from 'node:path';
    import { createInterface } from 'node:readline/promises';
    const child = spawn('true');
    const terminal = createInterface({ input: process.stdin });
    terminal.close();
    [
      Error, process, process.stdin, process.stdout, console, performance, import.meta, path.posix,
      Buffer, Buffer.alloc(1), AbortSignal, AbortSignal.abort(), new AbortController(),
      new Response(), new Headers(), URL, new URL('https://a.example'), setTimeout(() => {}),
      terminal, child, child.stdin, child.stdout,
      await fs.stat('.'), (await fs.readdir('..', { withFileTypes: true }))[0],
    ]`,
  '/mistakes.ts': `
    import { execSync } from 'node:child_process';
    import { readFile } from 'node:fs/promises';
    const text: string = await readFile('a');
    await fetch('', { body: {} });
    document.title;`,
};

const options = {
  strict: true,
  lib: ['lib.es2024.d.ts'],
  types: [],
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  erasableSyntaxOnly: true,
  verbatimModuleSyntax: true,
};
const host = {
  ...ts.createCompilerHost(options),
  getSourceFile: (name, version) =>
    ts.createSourceFile(name, SOURCES[name] ?? readFileSync(name, 'utf8'), version, true),
};
const program = ts.createProgram(Object.keys(SOURCES), options, host);
const checker = program.getTypeChecker();
const declarations = program.getSourceFile('/node.d.ts');

function errorsIn(name) {
  const file = program.getSourceFile(name);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
    ({ start, messageText }) => ({
      line: file.getLineAndCharacterOfPosition(start).line + 1,
      message: ts.flattenDiagnosticMessageText(messageText, '\n'),
    }),
  );
}

const isOurs = (symbol) =>
  symbol.declarations?.some((node) => node.getSourceFile() === declarations);
const membersOf = (type) =>
  checker
    .getPropertiesOfType(type)
    .filter(
      (member) =>
        isOurs(member) &&
        !(member.flags & ts.SymbolFlags.Optional) &&
        !member.name.startsWith('__'),
    )
    .map(({ name }) => name);
const inScope = (flags) => checker.getSymbolsInScope(declarations, flags).filter(isOurs);
const moduleNamed = (name) =>
  checker.getAmbientModules().find((module) => module.name === `"${name}"`);

test.each(Object.keys(SOURCES).filter((name) => name !== '/mistakes.ts'))(
  '%s has no type errors',
  (name) => {
    expect(errorsIn(name)).toEqual([]);
  },
);

test('mistakes, and what the sandbox lacks, are type errors', () => {
  expect(errorsIn('/mistakes.ts').map(({ line }) => line)).toEqual([2, 4, 5, 6]);
});

test.each(MODULES.filter((name) => name !== 'node:process'))(
  '%s declares exactly what it exports',
  (name) => {
    const declared = membersOf(checker.getTypeOfSymbol(moduleNamed(name)));
    expect(declared.toSorted()).toEqual(exportsOf(name).exports.toSorted());
  },
);

test('the declared globals are the ones that the sandbox says it has', async () => {
  const { error } = await runProgram('new Blob();');
  const listed = /scope has (.*)\.$/.exec(error.message)[1].split(/, | and /);
  const declared = inScope(
    ts.SymbolFlags.Variable | ts.SymbolFlags.Function | ts.SymbolFlags.Class,
  );
  expect(declared.map(({ name }) => name).toSorted()).toEqual(listed.toSorted());
});

test('every declared member of an object exists', async () => {
  const list = program.getSourceFile('/samples.ts').statements.at(-1).expression;
  const members = list.elements.map((sample) => membersOf(checker.getTypeAtLocation(sample)));
  expect(members).not.toContainEqual([]);

  const { stdout, error } = await runProgram(`${SOURCES['/samples.ts']}.forEach((sample, index) => {
    for (const name of ${JSON.stringify(members)}[index]) if (!(name in sample)) console.log(index, name);
  });`);
  expect({ stdout, error }).toEqual({ stdout: '' });
});
