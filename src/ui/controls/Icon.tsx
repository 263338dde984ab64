const PATHS = {
  allow: 'M3 8.5l3.2 3.2L13 4.5',
  ask: 'M5.5 5.8a2.5 2.5 0 1 1 3.7 2.2C8.4 8.5 8 9 8 10M8 13v.01',
  deny: 'M4 4l8 8M12 4l-8 8',
  open: 'M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3',
  back: 'M10 3.5L5.5 8l4.5 4.5',
  step: 'M6 3.5L10.5 8 6 12.5',
  expand: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  note: 'M8 7.5V11M8 5v.01M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg className="glyph" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
