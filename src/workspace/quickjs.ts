import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
} from 'quickjs-emscripten-core';

const PAGES_PER_MEGABYTE = 16;
const INITIAL_MEGABYTES = 16;

export interface QuickJS {
  vm: QuickJSContext;
  memory: WebAssembly.Memory;
}

/**
 * Starts a new interpreter with its own memory, so that nothing has to be freed afterwards. A
 * program can catch the error that says the memory is full, but cannot hide it from `onFull`.
 */
export async function bootQuickJS(
  wasmModule: WebAssembly.Module,
  megabytes: number,
  onFull?: () => void,
): Promise<QuickJS> {
  const wasmMemory = new WebAssembly.Memory({
    initial: INITIAL_MEGABYTES * PAGES_PER_MEGABYTE,
    maximum: megabytes * PAGES_PER_MEGABYTE,
  });
  const grow = wasmMemory.grow.bind(wasmMemory);
  wasmMemory.grow = (pages) => {
    try {
      return grow(pages);
    } catch (error) {
      onFull?.();
      throw error;
    }
  };
  const module = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmModule, wasmMemory }),
  );
  const vm = module.newRuntime({ maxStackSizeBytes: 256 * 1024 }).newContext();
  return { vm, memory: wasmMemory };
}
