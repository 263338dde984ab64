import { dirname, resolve } from 'pathe';
import type { Plugin } from 'vite';

const PREFIX = '\0monaco-style:';
/** Vite would go on treating an id that ends in `.css` as a style sheet. */
const SUFFIX = '.js';

/**
 * Makes each of Monaco's style sheets load with the code that imports it. Astro would link them
 * from every page, where they hold up the first paint for an editor that may never open.
 */
export const monacoStyles = (): Plugin => ({
  name: 'monaco-styles',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  resolveId: {
    filter: { id: /^\..*\.css$/ },
    handler: (id, importer) =>
      importer?.includes('/monaco-editor/')
        ? PREFIX + resolve(dirname(importer), id) + SUFFIX
        : undefined,
  },
  load(id) {
    if (!id.startsWith(PREFIX)) return undefined;
    const sheet = `${id.slice(PREFIX.length, -SUFFIX.length)}?inline`;
    return `import textContent from ${JSON.stringify(sheet)};
      document.head.append(Object.assign(document.createElement('style'), { textContent }));`;
  },
});
