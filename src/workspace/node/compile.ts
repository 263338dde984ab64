// Turns TypeScript into the JavaScript that QuickJS runs. Every line keeps its number.
import { messageOf } from '../../text/error-message.ts';
import type { Hosts, TypeStripper } from '../hosts.ts';
import type { ProgramError } from './process.ts';

export type Compiled = { code: string } | { error: ProgramError };

/** What swc throws. */
interface Diagnostic {
  message: string;
  startLine: number;
}

const isDiagnostic = (error: unknown): error is Diagnostic =>
  typeof error === 'object' && error !== null && 'startLine' in error;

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
    const code = this.#guestCode.get(name) ?? this.#toJavaScript(this.#guestSources[name] ?? '');
    this.#guestCode.set(name, code);
    return code;
  }

  #compileProgram(source: string): Compiled {
    try {
      return { code: this.#toJavaScript(source).replace(/^#!/, '//') };
    } catch (error) {
      const { message, startLine: line } = isDiagnostic(error)
        ? error
        : { message: messageOf(error), startLine: undefined };
      return { error: { kind: 'syntax', message: `SyntaxError: ${message}`, line } };
    }
  }

  #toJavaScript(source: string): string {
    const options = { mode: 'strip-only', module: true, deprecatedTsModuleAsError: true } as const;
    return this.#strip(source, options).code;
  }
}

let compiler: Compiler | undefined;

export async function loadCompiler(hosts: Hosts): Promise<Compiler> {
  compiler ??= new Compiler(
    ...(await Promise.all([hosts.loadTypeStripper(), hosts.loadNodeGuest()])),
  );
  return compiler;
}
