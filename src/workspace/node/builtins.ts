// The modules that a program can import. Each is made from one of the guest's files.

interface Builtin {
  file: string;
  /** The file's export that is the whole module, if that is not simply all of its exports. */
  object?: string;
  exports: string[];
  /** What only the real Node has. These can be imported, and end the program if they are used. */
  lacks: string[];
}

const words = (text: string) => text.split(' ');

const BUILTINS: Record<string, Builtin> = {
  'node:fs/promises': {
    file: 'fs.ts',
    exports: words(
      'readFile writeFile appendFile mkdir readdir stat lstat realpath readlink access chmod rm rename unlink constants',
    ),
    lacks: words(
      'chown copyFile cp glob lchmod lchown link lutimes mkdtemp open opendir rmdir statfs symlink truncate utimes watch',
    ),
  },
  'node:path': {
    file: 'path.ts',
    exports: words(
      'resolve join normalize relative isAbsolute dirname basename extname parse format sep delimiter posix',
    ),
    lacks: words('matchesGlob toNamespacedPath win32'),
  },
  'node:child_process': {
    file: 'exec.ts',
    exports: words('exec execFile spawn'),
    lacks: words('execSync execFileSync spawnSync fork ChildProcess'),
  },
  'node:readline/promises': {
    file: 'readline.ts',
    exports: words('createInterface Interface'),
    lacks: words('Readline'),
  },
  'node:util': {
    file: 'util.ts',
    exports: words('promisify inspect format styleText'),
    lacks: words(
      'callbackify debuglog deprecate inherits isDeepStrictEqual parseArgs parseEnv stripVTControlCharacters types TextDecoder TextEncoder',
    ),
  },
  'node:timers/promises': {
    file: 'timer-promises.ts',
    exports: words('setTimeout setImmediate'),
    lacks: words('setInterval scheduler'),
  },
  'node:process': {
    file: 'process.ts',
    object: 'process',
    exports: words(
      'argv env cwd exit exitCode stdin stdout stderr platform pid version versions nextTick kill',
    ),
    lacks: words('chdir hrtime loadEnvFile memoryUsage uptime'),
  },
  'node:buffer': { file: 'buffer.ts', exports: words('Buffer'), lacks: words('Blob File isUtf8') },
};

export const MODULES = Object.keys(BUILTINS);

const list = new Intl.ListFormat('en-GB');

export const withPrefix = (specifier: string) => `node:${specifier.replace(/^node:/, '')}`;

export const exportsOf = (specifier: string): Pick<Builtin, 'exports' | 'lacks'> | undefined =>
  BUILTINS[withPrefix(specifier)];

/** With no `owner`, the thing that is missing is a module, or a way to load one. */
export function explainMissing(name: string, owner = '', available: string[] = []): string {
  const instead = owner
    ? `${owner} has ${list.format(available)}`
    : `A program can import ${list.format(MODULES)}`;
  return `${name} is not available in the sandbox. ${instead}.`;
}

/** Writes the module that a program gets when it imports a built-in. */
export function builtinSource(name: string): string | undefined {
  const builtin = BUILTINS[name];
  if (!builtin) return undefined;
  const { file, object, exports, lacks } = builtin;
  return `
    import * as file from './${file}';
    import { withStubs } from './unavailable.ts';
    const whole = withStubs(${object ? `file.${object}` : '{ ...file }'}, ...${JSON.stringify([name, exports, lacks])});
    export const { ${[...exports, ...lacks].join(', ')} } = whole;
    export default whole;`;
}
