// Wires up the controls that Frames.tsx draws. Every deck in a figure has one item for each frame.

function connect(figure: HTMLElement): void {
  const decks = [...figure.querySelectorAll('.deck')];
  const buttons = [...figure.querySelectorAll<HTMLElement>('[data-move]')];
  const slider = figure.querySelector('input[type="range"]');
  const count = decks[0]?.children.length ?? 0;
  let current = 0;

  const exists = (frame: number) => frame >= 0 && frame < count;
  const targetOf = (button: HTMLElement) => current + Number(button.dataset.move);
  const shownIn = (part: string) =>
    figure.querySelector(`${part} [data-current]`)?.textContent ?? '';

  function show(frame: number): void {
    if (!exists(frame)) return;
    current = frame;
    for (const { children } of decks)
      [...children].forEach((item, index) => item.toggleAttribute('data-current', index === frame));
    for (const button of buttons) button.ariaDisabled = String(!exists(targetOf(button)));
    if (slider) slider.ariaValueText = shownIn('.figure-slider');
    // A screen reader does not announce text that merely becomes visible, so it gets a copy.
    figure.querySelector('[role="status"]')?.replaceChildren(shownIn('.figure-says'));
  }

  for (const button of buttons) button.addEventListener('click', () => show(targetOf(button)));
  figure.addEventListener('input', ({ target }) => {
    if (target instanceof HTMLInputElement) show(Number(target.value));
  });
}

export function connectFigures(): void {
  document.querySelectorAll<HTMLElement>('[data-frames]').forEach(connect);
}
