import { defineRouteMiddleware } from '@astrojs/starlight/route-data';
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

/** "Previous" and "Next" follow the course's order, and appear only on lessons. */
export const onRequest = defineRouteMiddleware(async ({ locals: { starlightRoute } }) => {
  const lessons = await allLessons();
  const index = lessons.findIndex(({ id }) => id === starlightRoute.entry.id);
  const [prev, next] = index === -1 ? [] : [lessons[index - 1], lessons[index + 1]];
  starlightRoute.pagination = { prev: linkTo(prev), next: linkTo(next) };
});
