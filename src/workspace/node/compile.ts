// Turns TypeScript into the JavaScript that QuickJS runs. Every line keeps its number.
import type { Hosts, TypeStripper } from '../hosts.ts';
import { findMissingImport } from './imports.ts';
import { instrumentGuest, instrumentProgram } from './instrument.ts';
import type { ProgramError } from './process.ts';
import { parseModule, type Syntax } from './syntax.ts';

export type Compiled = { code: string } | { error: ProgramError };

/** Reads what swc throws, or what acorn throws for a fault that swc lets by. */
function syntaxError(thrown: unknown): ProgramError {
  const { message, startLine, loc } = thrown as {
    message: string;
    startLine?: number;
    loc?: { line: number };
  };
  const withoutPosition = message.replace(/ \(\d+:\d+\)$/, '');
  return {
    kind: 'syntax',
    message: `SyntaxError: ${withoutPosition}`,
    line: startLine ?? loc?.line,
  };
}

/** QuickJS ends a source at a NUL. A statement will go in front, so `#!` has to become a comment. */
const prepare = (source: string) =>
  source
    .replace(/^\uFEFF/, '')
    .replace(/^#!/, '//')
    .replaceAll('\0', '\\x00');

export class Compiler {
  readonly #strip: TypeStripper;
  readonly #guestSources: Record<string, string>;
  readonly #guestCode = new Map<string, string>();
  /** A lesson's checks run one program many times. */
  #latest?: { source: string; compiled: Compiled };

  constructor(strip: TypeStripper, guestSources: Record<string, string>) {
    this.#strip = strip;
    this.#guestSources = guestSources;
  }

  program(source: string): Compiled {
    if (this.#latest?.source !== source)
      this.#latest = { source, compiled: this.#compileProgram(source) };
    return this.#latest.compiled;
  }

  guestFile(name: string): string {
    const source = this.#guestSources[name];
    if (source === undefined) throw new Error(`The stand-in for Node has no file named ${name}.`);
    const code = this.#guestCode.get(name) ?? instrumentGuest(this.#parse(source));
    this.#guestCode.set(name, code);
    return code;
  }

  #compileProgram(source: string): Compiled {
    try {
      const syntax = this.#parse(prepare(source));
      const error = findMissingImport(syntax.tree);
      return error ? { error } : { code: instrumentProgram(syntax) };
    } catch (thrown) {
      return { error: syntaxError(thrown) };
    }
  }

  #parse(source: string): Syntax {
    const options = { mode: 'strip-only', module: true, deprecatedTsModuleAsError: true } as const;
    return parseModule(this.#strip(source, options).code);
  }
}

let compiler: Compiler | undefined;

export async function loadCompiler(hosts: Hosts): Promise<Compiler> {
  compiler ??= new Compiler(
    ...(await Promise.all([hosts.loadTypeStripper(), hosts.loadNodeGuest()])),
  );
  return compiler;
}
