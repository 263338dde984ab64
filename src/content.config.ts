import { docsSchema, i18nSchema } from '@astrojs/starlight/schema';
import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';

const placement = z.object({
  /** The page's place in its module, the reference or the header, counting from 1. */
  order: z.int().positive().optional(),
  minutes: z.int().positive().optional(),
  /** Puts the page in the header, under this label. */
  section: z.string().optional(),
});

export const collections = {
  docs: defineCollection({
    loader: glob({ base: './content', pattern: '**/*.mdx' }),
    schema: docsSchema({ extend: placement }),
  }),
  // Starlight's own wording needs no changes, but every build warns unless this has an entry.
  i18n: defineCollection({ loader: () => [{ id: 'en' }], schema: i18nSchema() }),
};
