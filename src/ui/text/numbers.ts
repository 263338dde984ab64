export const formatInteger = (value: number) => Math.round(value).toLocaleString('en');

/** Small sums keep two significant digits, since a request can cost a fraction of a cent. */
export function dollars(value: number | undefined): string {
  if (value === undefined) return 'price unknown';
  const digits =
    value > 0 && value < 0.1
      ? { maximumSignificantDigits: 2 }
      : { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return `$${value.toLocaleString('en', digits)}`;
}

export const percent = (fraction: number) =>
  fraction.toLocaleString('en', {
    style: 'percent',
    maximumFractionDigits: fraction < 0.1 ? 1 : 0,
  });

export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
