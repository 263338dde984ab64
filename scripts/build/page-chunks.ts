// Decides which chunks a page loads at its start. Left alone, the bundler also splits modules by
// which on-demand parts use them. A lesson then needs eighty tiny files, and on a slow link their
// round trips take longer than their bytes.
import type { ChunkingContext, CodeSplittingGroup } from 'rolldown';
import type { Plugin } from 'vite';

/** The pages' scripts and islands that import a module at their start, directly or not. */
function entriesOf(id: string, graph: ChunkingContext): string[] {
  const reached = new Set([id]);
  for (const module of reached)
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) reached.add(importer);
  return [...reached].filter((module) => graph.getModuleInfo(module)?.isEntry).sort();
}

/** One chunk for each set of entries, so that no page loads a module that it does not import. */
function byEntries(): CodeSplittingGroup {
  const names = new Map<string, string>();
  return {
    // This is the bundler's tag for a module that some entry loads at its start.
    tags: ['$initial'],
    // A module's imports may serve more entries than it does, and so belong in other chunks.
    includeDependenciesRecursively: false,
    name(id, graph) {
      if (graph.getModuleInfo(id)?.isEntry) return null;
      const entries = entriesOf(id, graph).join();
      if (!names.has(entries)) names.set(entries, `shared-${names.size}`);
      return names.get(entries);
    },
  };
}

export const pageChunks = (): Plugin => ({
  name: 'page-chunks',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  // Rolldown demands this of a group that leaves out imports. In the config, Astro would overrule it.
  options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
  outputOptions: (options) => ({ ...options, codeSplitting: { groups: [byEntries()] } }),
});
