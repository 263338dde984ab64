import { Buffer } from 'buffer';

// isomorphic-git expects Node's global, from the moment that it is imported.
Object.assign(globalThis, { Buffer });
