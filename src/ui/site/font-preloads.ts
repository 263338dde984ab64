import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import mono from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?url';

/** An optional font is used only if it is there for the first paint, so it is asked for early. */
export const FONT_PRELOADS = [inter, mono].map((href) => ({
  tag: 'link' as const,
  attrs: { rel: 'preload', as: 'font', type: 'font/woff2', crossorigin: true, href },
}));
