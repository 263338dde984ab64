import type { AstroIntegration } from 'astro';

const say = (stage: string) => console.error(`Build: ${stage}.`);

/** Says what the build is doing, a line for each stage, in place of Astro's line for each page. */
export const buildProgress = (): AstroIntegration => ({
  name: 'build-progress',
  hooks: {
    'astro:build:start': () => say('bundling the code, then running the exercises for their pages'),
    'astro:build:generated': () => say('adding search and offline support'),
  },
});
