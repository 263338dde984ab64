// A route is a shorter way through the course, for one kind of learner.
import definitions from '../../../content/lessons/routes.json';

export interface Route<Lesson> {
  title: string;
  description: string;
  lessons: Lesson[];
}

/** Looks up each route's lessons, which it names by their folder or by their whole module's. */
export function routesThrough<Lesson extends { id: string }>(
  course: Lesson[],
  routes: Route<string>[] = definitions,
): Route<Lesson>[] {
  function lessonsIn(folder: string): Lesson[] {
    const found = course.filter(({ id }) => `${id}/`.startsWith(`lessons/${folder}/`));
    if (found.length === 0)
      throw new Error(
        `content/lessons/routes.json names "${folder}", which is no lesson or module.`,
      );
    return found;
  }
  return routes.map((route) => ({
    ...route,
    lessons: [...new Set(route.lessons.flatMap(lessonsIn))],
  }));
}
