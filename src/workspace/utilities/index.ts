import { COREUTILS } from './coreutils/names.ts';
import type { Utility } from './utility.ts';

const coreutil: Utility = async (call) => (await import('./coreutils/index.ts')).coreutil(call);
const grep: Utility = async (call) => (await import('./grep/index.ts')).grep(call);

/** Each one loads on first use. */
export const UTILITIES: Record<string, Utility> = {
  ...Object.fromEntries(COREUTILS.map((name) => [name, coreutil])),
  diff: async (call) => (await import('./diff/index.ts')).diff(call),
  grep,
  egrep: grep,
  fgrep: grep,
  jq: async (call) => (await import('./jq.ts')).jq(call),
  sed: async (call) => (await import('./sed/index.ts')).sed(call),
};
