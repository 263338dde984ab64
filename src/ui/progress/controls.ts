import { MAX_PROGRESS_BYTES, parseProgress, serialiseProgress } from '../../storage/progress.ts';
import { counted } from '../../text/counted.ts';
import { download } from '../download.ts';
import { addProgress, readProgress, resetProgress, watchProgress } from './store.ts';

/** Ticks finished lessons and counts them by module, wherever the page lists them. */
function markLessons(): void {
  const { progress } = readProgress();
  for (const link of document.querySelectorAll<HTMLElement>('[data-requires]')) {
    const required = link.dataset.requires?.split(' ') ?? [];
    link.toggleAttribute(
      'data-done',
      required.every((id) => progress[id]),
    );
  }
  for (const module of document.querySelectorAll('[data-module]')) {
    const count = (selector: string) => module.querySelectorAll(selector).length;
    module
      .querySelector('[data-tally]')
      ?.replaceChildren(`${count('[data-done]')}/${count('[data-requires]')}`);
  }
}

async function importFile(file: File): Promise<string> {
  try {
    if (file.size > MAX_PROGRESS_BYTES) throw new Error('It is over the limit of 1 MB.');
    const imported = parseProgress(await file.text());
    addProgress(imported);
    return `Imported ${counted(Object.keys(imported).length, 'completed exercise')}.`;
  } catch (error) {
    return `${file.name} was not imported. ${(error as Error).message} Your progress is unchanged.`;
  }
}

export function connectProgressControls(panel: HTMLElement): void {
  const part = (name: string) => panel.querySelector<HTMLElement>(`[data-part="${name}"]`);
  const picker = panel.querySelector('input');
  const announce = (message: string) => part('status')?.replaceChildren(message);
  const onClick = (name: string, action: () => void) =>
    part(name)?.addEventListener('click', action);

  function refresh(): void {
    const { problem = '', unreadable } = readProgress();
    markLessons();
    part('problem')?.replaceChildren(problem);
    part('rescue')?.toggleAttribute('hidden', unreadable === undefined);
  }

  onClick('export', () =>
    download(
      'dispatch-lab-progress.json',
      serialiseProgress(readProgress().progress),
      'application/json',
    ),
  );
  onClick('rescue', () =>
    download('dispatch-lab-unreadable.txt', readProgress().unreadable ?? '', 'text/plain'),
  );
  onClick('import', () => picker?.click());
  onClick('reset', () => {
    if (!confirm('Forget every completed exercise in this browser? Export first to keep a copy.'))
      return;
    resetProgress();
    announce('Progress was reset.');
  });
  picker?.addEventListener('change', async () => {
    const file = picker.files?.[0];
    if (file) announce(await importFile(file));
    picker.value = '';
  });

  watchProgress(refresh);
  refresh();
}
