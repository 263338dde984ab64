import { progress } from './store.ts';

/** Ticks finished lessons and counts them by module, wherever the page lists them. */
function markLessons(): void {
  const { value, save } = progress.state;
  for (const link of document.querySelectorAll<HTMLElement>('[data-requires]')) {
    const required = link.dataset.requires?.split(' ') ?? [];
    link.toggleAttribute(
      'data-done',
      required.every((id) => value[id]),
    );
  }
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
