/** The picture in public/ that a link to any page shows. `npm run preview-image` makes it. */
export const PREVIEW_IMAGE = {
  file: 'preview.png',
  width: 1200,
  height: 630,
  alt: 'A diagram of a coding agent’s run. It has read a file, and now asks whether it may change one line.',
};
