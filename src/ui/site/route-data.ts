import { defineRouteMiddleware } from '@astrojs/starlight/route-data';
import { FONT_PRELOADS } from './font-preloads.ts';
import { previewTags } from './link-preview.ts';
import { allLessons, type Lesson } from './syllabus.ts';

const linkTo = (lesson?: Lesson) =>
  lesson && {
    type: 'link' as const,
    label: lesson.title,
    href: lesson.href,
    isCurrent: false,
    badge: undefined,
    attrs: {},
  };

export const onRequest = defineRouteMiddleware(async ({ locals: { starlightRoute }, site }) => {
  // "Previous" and "Next" follow the course's order, and appear only on lessons.
  const lessons = await allLessons();
  const index = lessons.findIndex(({ id }) => id === starlightRoute.entry.id);
  const [prev, next] = index === -1 ? [] : [lessons[index - 1], lessons[index + 1]];
  starlightRoute.pagination = { prev: linkTo(prev), next: linkTo(next) };

  // On a phone the sidebar is the site's menu, so even a splash page needs one.
  starlightRoute.hasSidebar = true;

  starlightRoute.head.push(...FONT_PRELOADS, ...previewTags(starlightRoute.entry.data, site));
});
