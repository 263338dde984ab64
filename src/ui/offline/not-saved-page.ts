/** Shown for a page that cannot be had. It loads nothing, since nothing else may be saved either. */
export const notSavedPage = (site: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>This page is not saved | Dispatch Lab</title>
<style>
  :root { color-scheme: light dark; font: 1rem/1.65 system-ui, sans-serif; }
  main { max-width: 34rem; margin: 12vh auto 0; padding: 0 1rem; }
  h1 { line-height: 1.2; }
  nav a { display: inline-block; margin-right: 1.5rem; padding-block: 0.6rem; }
</style>
<main>
  <p><strong>Dispatch Lab</strong></p>
  <h1>This page is not saved</h1>
  <p>The course cannot be reached, and this browser has no copy of this page. You may be offline.
    Your work is safe, and the pages that you have opened before still open.</p>
  <p>To use every lesson without a connection, go to <a href="${site}storage/#offline">Your work</a>
    when you are online again, and choose <strong>Save the whole course</strong>.</p>
  <nav><a href="">Try again</a> <a href="${site}">Go to the front page</a></nav>
</main>
</html>`;
