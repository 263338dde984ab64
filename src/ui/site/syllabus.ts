import { getCollection, type CollectionEntry } from 'astro:content';
import modules from '../../../content/lessons/modules.json';
import { EXERCISES } from '../../course/exercise/catalogue.ts';
import { WORKBENCHES } from '../../course/workbench/catalogue.ts';
import { loadExercise } from '../lesson/load-exercise.ts';
import { siteUrl } from '../url.ts';

export interface Lesson {
  id: string;
  number: string;
  title: string;
  description?: string;
  minutes: number;
  href: string;
  /** The ids of the exercises and workbenches that must be done to complete the lesson. */
  required: string[];
}

export interface Module {
  number: number;
  title: string;
  /** The question that the module answers. */
  question: string;
  lessons: Lesson[];
}

async function requiredExercises(lessonId: string): Promise<string[]> {
  const isOwn = (id: string) => `lessons/${id}`.startsWith(`${lessonId}/`);
  const ids = [...EXERCISES.keys()].filter(isOwn);
  const exercises = await Promise.all(ids.map(loadExercise));
  const required = ids.filter((_, index) => !exercises[index]?.optional);
  return [...required, ...[...WORKBENCHES.keys()].filter(isOwn)];
}

async function lessonOf(
  { id, data, filePath }: CollectionEntry<'docs'>,
  module: number,
): Promise<Lesson> {
  const { title, description, order, minutes } = data;
  if (!order || !minutes)
    throw new Error(`${filePath} needs \`order\` and \`minutes\` in its front matter.`);
  const required = await requiredExercises(id);
  return {
    id,
    title,
    description,
    minutes,
    required,
    number: `${module}.${order}`,
    href: siteUrl(`/${id}/`),
  };
}

/** The modules that have lessons, in the order in which they are taken. */
export async function syllabus(): Promise<Module[]> {
  const pages = await getCollection('docs', ({ id }) => id.startsWith('lessons/'));
  pages.sort((a, b) => (a.data.order ?? 0) - (b.data.order ?? 0));
  const moduleOf = (page: CollectionEntry<'docs'>) => page.id.split('/')[1];

  const unplaced = pages.find((page) => !modules.some(({ slug }) => slug === moduleOf(page)));
  if (unplaced)
    throw new Error(`${unplaced.filePath} is in no module of content/lessons/modules.json.`);

  const all = modules.map(async ({ slug, title, question }, index) => {
    const own = pages.filter((page) => moduleOf(page) === slug);
    return {
      title,
      question,
      number: index + 1,
      lessons: await Promise.all(own.map((page) => lessonOf(page, index + 1))),
    };
  });
  return (await Promise.all(all)).filter(({ lessons }) => lessons.length > 0);
}

export async function allLessons(): Promise<Lesson[]> {
  return (await syllabus()).flatMap(({ lessons }) => lessons);
}

export async function referencePages(): Promise<{ title: string; href: string }[]> {
  const pages = await getCollection('docs', ({ id }) => id.startsWith('reference/'));
  pages.sort((a, b) => (a.data.order ?? 0) - (b.data.order ?? 0));
  return pages.map(({ id, data }) => ({ title: data.title, href: siteUrl(`/${id}/`) }));
}
