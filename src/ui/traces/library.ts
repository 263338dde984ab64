// Lists the traces that ship with the course. This module runs only during the build.
import { readdirSync, readFileSync } from 'node:fs';
import { EXERCISES } from '../../course/exercise/catalogue.ts';
import { libraryRunsOf, traceOf } from '../../course/library.ts';
import { nodePlatform } from '../../course/node-platform.ts';
import { loadExercise } from '../lesson/load-exercise.ts';
import { allLessons } from '../site/syllabus.ts';

export interface LibraryEntry {
  id: string;
  title: string;
  /** Says what kind of trace it is, such as a scripted run or a recording. */
  label: string;
  group: string;
}

type LoadableEntry = LibraryEntry & { files(): Promise<Record<string, string>> };

const SAMPLE = 'content/traces/v2.1.358';

const sample: LoadableEntry = {
  id: 'v2.1.358',
  title: 'Rename the project, then tidy up',
  label: 'real Claude Code, scripted model, placeholder token counts',
  group: 'Recorded',
  async files() {
    const names = readdirSync(SAMPLE, { recursive: true, encoding: 'utf8' }).filter((name) =>
      /\.jsonl?$/.test(name),
    );
    return Object.fromEntries(
      names.map((name) => [name, readFileSync(`${SAMPLE}/${name}`, 'utf8')]),
    );
  },
};

export async function library(): Promise<LoadableEntry[]> {
  const entries = [sample];
  for (const lesson of await allLessons()) {
    for (const id of [...EXERCISES.keys()].filter((id) =>
      `lessons/${id}`.startsWith(`${lesson.id}/`),
    )) {
      for (const run of libraryRunsOf(id, await loadExercise(id))) {
        entries.push({
          id: run.id,
          title: run.title,
          label: 'scripted',
          group: `${lesson.number} ${lesson.title}`,
          files: async () => ({ 'run.jsonl': await traceOf(run, nodePlatform) }),
        });
      }
    }
  }
  return entries;
}
