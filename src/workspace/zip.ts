// The zip library, set up once for all who use it. This build of it uses the platform's own
// compression, so it needs no worker and no WebAssembly.
import { configure } from '@zip.js/zip.js/lib/zip-core-custom.js';

configure({ useWebWorkers: false });

export * from '@zip.js/zip.js/lib/zip-core-custom.js';
