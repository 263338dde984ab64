import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { messageOf } from '../../text/error-message.ts';
import { bootQuickJS } from '../quickjs.ts';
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

interface Parts {
  code: string;
  compiler: Compiler;
  calls: Calls;
  lifetime: Lifetime;
}

/** One QuickJS, which holds the guest and the program. */
export class Interpreter {
  readonly #vm: QuickJSContext;
  readonly #parts: Parts;
  #main?: QuickJSHandle;
  #timedUntil = 0;

  static async start(quickJS: WebAssembly.Module, parts: Parts): Promise<Interpreter> {
    const onFull = () => parts.lifetime.fail({ kind: 'limit', message: explainLimit('megabytes') });
    return new Interpreter(await bootQuickJS(quickJS, LIMITS.megabytes, onFull), parts);
  }

  private constructor(vm: QuickJSContext, parts: Parts) {
    this.#vm = vm;
    this.#parts = parts;
    parts.lifetime.locate = () => this.#currentLine();
    vm.runtime.setInterruptHandler(
      () => !(parts.lifetime.spend('steps', STEPS_PER_INTERRUPT) && this.#spendTime()),
    );
    vm.runtime.setModuleLoader((name) => this.#sourceOf(name), resolveModule);

    const bridge = vm.newObject();
    const call = vm.newFunction('call', (name, args, bytes) => this.#answer(name, args, bytes));
    const load = vm.newFunction('load', (file) => this.#load(vm.getString(file)));
    vm.setProp(bridge, 'call', call);
    vm.setProp(bridge, 'load', load);
    vm.setProp(vm.global, 'bridge', bridge);
  }

  /** Calls an export of the guest's `main.ts`, and then runs the promise jobs that follow. */
  enter(name: 'start' | 'deliver' | 'checkRejections' | 'finish', argument: unknown = null): void {
    const vm = this.#vm;
    const { lifetime } = this.#parts;
    if (lifetime.exit) return;
    this.#timedUntil = performance.now();
    try {
      const main = (this.#main ??= this.#load('main.ts'));
      vm.newString(JSON.stringify(argument))
        .consume((json) => vm.callMethod(main, name, [json]))
        .unwrap()
        .dispose();
      while (!lifetime.exit && vm.runtime.hasPendingJob())
        lifetime.spend('promiseJobs', vm.runtime.executePendingJobs(JOBS_PER_BATCH).unwrap());
    } catch (error) {
      lifetime.fail(explainUncaught(String(error)));
    }
    this.#spendTime();
  }

  #spendTime(): boolean {
    const since = this.#timedUntil;
    this.#timedUntil = performance.now();
    return this.#parts.lifetime.spend('seconds', (this.#timedUntil - since) / 1000);
  }

  #currentLine(): number | undefined {
    const result = this.#vm.evalCode('new Error().stack');
    return result.error ? undefined : lineIn(this.#vm.getString(result.value));
  }

  #load(file: string): QuickJSHandle {
    const code = `export * from './${file}'`;
    return this.#vm.evalCode(code, `${GUEST_PREFIX}load-${file}`, { type: 'module' }).unwrap();
  }

  #sourceOf(name: string): string | { error: Error } {
    const { code, compiler, lifetime } = this.#parts;
    if (name === PROGRAM_FILE) return code;
    if (name.startsWith(GUEST_PREFIX)) return compiler.guestFile(name.slice(GUEST_PREFIX.length));
    const source = builtinSource(name);
    if (source) return source;
    const message = explainMissing(name.replace(/^missing:/, ''));
    lifetime.fail({ kind: 'unavailable', message });
    return { error: new Error(message) };
  }

  #answer(name: QuickJSHandle, json: QuickJSHandle, bytes?: QuickJSHandle): QuickJSHandle {
    const vm = this.#vm;
    const { calls, lifetime } = this.#parts;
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
