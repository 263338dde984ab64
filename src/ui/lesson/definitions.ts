// Shows a term's definition while it is hovered or focused. Escape hides it again. A phone cannot
// hover, so there the first tap shows the definition and the second follows the link.

/** The least distance between a definition and the edge of the window, in pixels. */
const MARGIN = 8;

export function showDefinitions(): void {
  const tooltip = Object.assign(document.createElement('p'), {
    className: 'definition',
    role: 'tooltip',
    hidden: true,
  });
  document.querySelector('main')?.append(tooltip);
  let shownFor: HTMLElement | undefined;
  let tapFollowsLink = true;

  function show(term: HTMLElement): void {
    shownFor = term;
    tooltip.textContent = term.getAttribute('aria-description');
    tooltip.hidden = false;
    const { left, top, bottom } = term.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const { offsetWidth, offsetHeight } = tooltip;
    const fitsBelow = bottom + offsetHeight + MARGIN <= clientHeight;
    tooltip.style.left = `${scrollX + Math.min(left, clientWidth - offsetWidth - MARGIN)}px`;
    tooltip.style.top = `${scrollY + (fitsBelow ? bottom : top - offsetHeight)}px`;
  }

  function hide(): void {
    shownFor = undefined;
    tooltip.hidden = true;
  }

  const termAt = ({ target }: Event) =>
    target instanceof Element ? target.closest<HTMLElement>('.term') : null;

  function follow(event: Event): void {
    const term = termAt(event);
    if (term) show(term);
    else if (event.target !== tooltip) hide();
  }

  addEventListener('pointerover', (event) => {
    tapFollowsLink = event.pointerType !== 'touch' || termAt(event) === shownFor;
    follow(event);
  });
  addEventListener('focusin', follow);
  addEventListener('click', (event) => {
    if (termAt(event) && !tapFollowsLink) event.preventDefault();
  });
  addEventListener('keydown', ({ key }) => {
    tapFollowsLink = true;
    if (key === 'Escape') hide();
  });
}
