// Vite runs this file, because an exercise may use its `?raw`, which Node alone cannot import.
export default import.meta.glob('/content/lessons/**/*.exercise.ts', {
  eager: true,
  import: 'default',
});
