import { getCollection } from 'astro:content';
import { siteUrl } from '../url.ts';
import { allLessons, referencePages } from './syllabus.ts';

/** The site's top-level links: the course, each page with a `section` label, and the reference. */
export async function sections(pathname: string) {
  const [[lesson], [reference]] = await Promise.all([allLessons(), referencePages()]);
  const pages = await getCollection('docs');
  const standalone = pages.flatMap(({ id, data }) =>
    data.section
      ? { label: data.section, href: siteUrl(`/${id}/`), within: `/${id}`, order: data.order ?? 0 }
      : [],
  );
  return [
    ...(lesson ? [{ label: 'Course', href: lesson.href, within: '/lessons/' }] : []),
    ...standalone.sort((a, b) => a.order - b.order),
    ...(reference ? [{ label: 'Reference', href: reference.href, within: '/reference/' }] : []),
  ].map(({ label, href, within }) => ({
    label,
    href,
    current: pathname.startsWith(siteUrl(within)),
  }));
}
