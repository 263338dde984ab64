import { TASKS } from '../../../content/harness/tasks/index.ts';
import { WORKBENCHES } from '../../course/workbench/catalogue.ts';
import { offersAt } from '../../course/workbench/try-it/task.ts';
import { labelsOf } from '../../course/workbench/workbench.ts';
import type { Outline } from './outline.ts';

/** Each step inherits the checks of all those before it, so their number gives the order. */
async function loadInOrder() {
  const steps = await Promise.all(
    [...WORKBENCHES].map(async ([id, { load }]) => ({ id, ...(await load()) })),
  );
  return steps.sort((a, b) => a.earlierChecks.length - b.earlierChecks.length);
}

/** This is for the build. In the page, it would bring in every workbench's checks. */
export async function loadOutline(id: string): Promise<Outline> {
  const steps = await loadInOrder();
  const step = steps.find((step) => step.id === id);
  if (!step) throw new Error(`There is no workbench ${id}.`);
  const { title, start, reference, hints } = step;
  const earlier = steps.slice(0, steps.indexOf(step)).map((step) => step.id);
  const offers = offersAt(TASKS, id, earlier);
  return { id, title, start, reference, hints, earlier, offers, labels: labelsOf(step) };
}
