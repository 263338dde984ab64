import { Buffer } from 'buffer';

// isomorphic-git uses Node's global `Buffer` as soon as it is imported.
Object.assign(globalThis, { Buffer });
