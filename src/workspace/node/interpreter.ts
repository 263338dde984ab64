import { errors, type QuickJSContext, type QuickJSHandle } from 'quickjs-emscripten-core';
import { messageOf } from '../../text/error-message.ts';
import { bootQuickJS, type QuickJS } from '../quickjs.ts';
import { builtinSource, explainMissing, withPrefix } from './builtins.ts';
import type { Compiler } from './compile.ts';
import { lineIn, PROGRAM_FILE, type Lifetime } from './lifetime.ts';
import { explainLimit, explainUncaught, LIMITS } from './limits.ts';
import type { Calls } from './protocol.ts';
import { toArrayBuffer } from './text-calls.ts';

/** QuickJS asks whether to stop each time that it has taken this many steps. */
const STEPS_PER_INTERRUPT = 10_000;
const JOBS_PER_BATCH = 100;
const GUEST_PREFIX = 'sandbox:';

/** What belongs to one run of a program. */
interface Run {
  code: string;
  calls: Calls;
  lifetime: Lifetime;
}

/**
 * One QuickJS, which holds the guest and a program. A lesson's checks make dozens of runs, and
 * loading the guest takes longer than most of them. So an interpreter keeps a copy of its memory
 * from just after that, and is reset to it for the next run.
 */
export class Interpreter {
  static #spare?: Interpreter;
  readonly #vm: QuickJSContext;
  readonly #memory: WebAssembly.Memory;
  readonly #compiler: Compiler;
  readonly #main: QuickJSHandle;
  readonly #freshMemory: Uint8Array;
  #run!: Run;
  #isIntact = true;
  #timedUntil = 0;

  static async start(wasm: WebAssembly.Module, compiler: Compiler, run: Run): Promise<Interpreter> {
    const reused = Interpreter.#spare;
    Interpreter.#spare = undefined;
    const interpreter = reused ?? (await Interpreter.#boot(wasm, compiler));
    interpreter.#run = run;
    run.lifetime.locate = () => interpreter.#currentLine();
    return interpreter;
  }

  static async #boot(wasm: WebAssembly.Module, compiler: Compiler): Promise<Interpreter> {
    const onFull = () =>
      interpreter.#run.lifetime.fail({ kind: 'limit', message: explainLimit('megabytes') });
    const interpreter = new Interpreter(
      await bootQuickJS(wasm, LIMITS.megabytes, onFull),
      compiler,
    );
    return interpreter;
  }

  private constructor({ vm, memory }: QuickJS, compiler: Compiler) {
    this.#vm = vm;
    this.#memory = memory;
    this.#compiler = compiler;
    vm.runtime.setModuleLoader((name) => this.#sourceOf(name), resolveModule);
    const bridge = vm.newFunction('bridge', (name, args, bytes) => this.#answer(name, args, bytes));
    vm.setProp(vm.global, 'bridge', bridge);
    const main = `${GUEST_PREFIX}main.ts`;
    this.#main = vm.evalCode(compiler.guestFile('main.ts'), main, { type: 'module' }).unwrap();
    vm.runtime.setInterruptHandler(
      () => !(this.#run.lifetime.spend('steps', STEPS_PER_INTERRUPT) && this.#spendTime()),
    );
    this.#freshMemory = new Uint8Array(memory.buffer).slice();
  }

  /** Call this when the run has ended. Memory cannot shrink, so one that has grown is dropped. */
  release(): void {
    const { buffer } = this.#memory;
    if (!this.#isIntact || buffer.byteLength > this.#freshMemory.length) return;
    new Uint8Array(buffer).set(this.#freshMemory);
    Interpreter.#spare = this;
  }

  /** Calls an export of the guest's `main.ts`, and then runs the promise jobs that follow. */
  enter(name: 'start' | 'deliver' | 'checkRejections' | 'finish', argument: unknown = null): void {
    const vm = this.#vm;
    const { lifetime } = this.#run;
    if (lifetime.exit) return;
    this.#timedUntil = performance.now();
    try {
      vm.newString(JSON.stringify(argument))
        .consume((json) => vm.callMethod(this.#main, name, [json]))
        .unwrap()
        .dispose();
      while (!lifetime.exit && vm.runtime.hasPendingJob())
        lifetime.spend('promiseJobs', vm.runtime.executePendingJobs(JOBS_PER_BATCH).unwrap());
    } catch (error) {
      // Any other error has cut through QuickJS's own code, and left its stack pointer behind.
      this.#isIntact &&= error instanceof errors.QuickJSUnwrapError;
      lifetime.fail(explainUncaught(String(error)));
    }
    this.#spendTime();
  }

  #spendTime(): boolean {
    const since = this.#timedUntil;
    this.#timedUntil = performance.now();
    return this.#run.lifetime.spend('seconds', (this.#timedUntil - since) / 1000);
  }

  #currentLine(): number | undefined {
    const result = this.#vm.evalCode('new Error().stack');
    return result.error ? undefined : lineIn(this.#vm.getString(result.value));
  }

  #sourceOf(name: string): string | { error: Error } {
    if (name.startsWith(GUEST_PREFIX))
      return this.#compiler.guestFile(name.slice(GUEST_PREFIX.length));
    const { code, lifetime } = this.#run;
    if (name === PROGRAM_FILE) return code;
    const source = builtinSource(name);
    if (source) return source;
    const message = explainMissing(name.replace(/^missing:/, ''));
    lifetime.fail({ kind: 'unavailable', message });
    return { error: new Error(message) };
  }

  #answer(name: QuickJSHandle, json: QuickJSHandle, bytes?: QuickJSHandle): QuickJSHandle {
    const vm = this.#vm;
    const { calls, lifetime } = this.#run;
    try {
      // A program can catch the error that ends it, but can then do nothing more.
      if (!this.#spendTime()) throw new Error('The program has ended.');
      const args: unknown[] = JSON.parse(vm.getString(json));
      if (bytes) args.push(vm.getArrayBuffer(bytes).consume(({ value }) => toArrayBuffer(value)));
      const value: unknown = Reflect.apply(calls[vm.getString(name) as keyof Calls], calls, args);
      if (lifetime.exit) throw new Error('The program has ended.');
      if (value instanceof ArrayBuffer) return vm.newArrayBuffer(value);
      return vm.newString(JSON.stringify({ value }));
    } catch (error) {
      const code = error instanceof Error && 'code' in error ? error.code : undefined;
      return vm.newString(JSON.stringify({ error: { message: messageOf(error), code } }));
    }
  }
}

/** The program can import only built-ins. The guest imports its own files, and the program. */
function resolveModule(importer: string, specifier: string): string {
  if (importer.startsWith(GUEST_PREFIX) || importer.startsWith('node:'))
    return specifier.replace(/^\.\//, GUEST_PREFIX);
  return builtinSource(withPrefix(specifier)) ? withPrefix(specifier) : `missing:${specifier}`;
}
