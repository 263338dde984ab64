import { progress } from './store.ts';

/** Whether the learner has finished the lesson whose exercises are in this link's `data-requires`. */
export function isDone(link: HTMLElement): boolean {
  const required = link.dataset.requires?.split(' ') ?? [];
  return required.every((id) => progress.value[id]);
}

/** Ticks finished lessons and counts them by module, wherever the page lists them. */
function markLessons(): void {
  const { save } = progress.state;
  for (const link of document.querySelectorAll<HTMLElement>('[data-requires]'))
    link.toggleAttribute('data-done', isDone(link));
  for (const module of document.querySelectorAll('[data-module]')) {
    const count = (selector: string) => module.querySelectorAll(selector).length;
    module
      .querySelector('[data-tally]')
      ?.replaceChildren(`${count('[data-done]')}/${count('[data-requires]')}`);
  }
  document
    .querySelector('[data-progress-problem]')
    ?.replaceChildren(save.problem ? `Your progress is not being saved. ${save.problem}` : '');
}

export function showProgress(): void {
  progress.subscribe(markLessons);
  markLessons();
}
