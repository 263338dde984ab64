// @ts-check
import mdx from '@astrojs/mdx';
import react from '@astrojs/react';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { engineInBrowser } from './scripts/build/engine-in-browser.ts';
import { finishSite } from './scripts/build/finish-site.ts';
import { buildProgress } from './scripts/build/progress.ts';

const site = process.env.SITE_URL || undefined;

export default defineConfig({
  site,
  base: process.env.BASE_PATH,
  trailingSlash: 'ignore',
  prefetch: false,
  devToolbar: { enabled: false },
  integrations: [
    starlight({
      title: 'Dispatch Lab',
      description: 'Learn how a coding agent uses tools by running one in your browser.',
      customCss: ['./src/styles/site.css'],
      tableOfContents: false,
      disable404Route: true,
      markdown: { processedDirs: ['./content/'] },
      routeMiddleware: './src/ui/site/route-data.ts',
      components: {
        Header: './src/ui/site/Header.astro',
        Sidebar: './src/ui/site/Sidebar.astro',
        PageFrame: './src/ui/site/PageFrame.astro',
        PageTitle: './src/ui/site/PageTitle.astro',
        Pagination: './src/ui/site/Pagination.astro',
      },
      expressiveCode: {
        themes: ['github-dark-default', 'github-light-default'],
        styleOverrides: { borderRadius: '0.5rem', frames: { shadowColor: 'transparent' } },
      },
    }),
    react(),
    mdx({ optimize: true }),
    // A sitemap needs the site's address. Without one, Starlight's sitemap integration warns in
    // every build, unless an integration with its name is already present.
    !site && { name: '@astrojs/sitemap', hooks: {} },
    engineInBrowser(),
    buildProgress(),
    finishSite(),
  ],
  vite: {
    // Starlight builds its search box when the browser is idle, which after an early click Chromium
    // may never report. Header.astro defines this function to use in its place.
    define: { 'window.requestIdleCallback': 'window.buildSearchWhenTouched' },
  },
});
