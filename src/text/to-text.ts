/**
 * Use this in place of `String` on a value from JSON that someone else wrote. `String` throws on
 * an object such as `{"toString": 1}`, and this never does.
 */
export function toText(value: unknown): string {
  try {
    return typeof value === 'object' ? JSON.stringify(value) : String(value);
  } catch {
    return '(brackets that nest too deeply to show)';
  }
}
