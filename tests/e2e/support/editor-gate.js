// Monaco takes a second to start, and most tests never look at it. So its download is held up until
// a test asks for an editor. Until then the page is as on a slow link, with a plain text area.
const MONACO = ['*/_astro/Monaco.*.js', '*/_astro/editor.api.*.js'];

const holds = new WeakMap();

/** `page.route` would intercept every request, which costs as much as this saves. */
export async function holdEditor(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Fetch.enable', { patterns: MONACO.map((urlPattern) => ({ urlPattern })) });
  holds.set(page, devTools);
}

export const isEditorHeld = (page) => holds.has(page);

export function releaseEditor(page) {
  // This fails only if the page has closed meanwhile.
  holds
    .get(page)
    ?.send('Fetch.disable')
    .catch(() => undefined);
  holds.delete(page);
}
