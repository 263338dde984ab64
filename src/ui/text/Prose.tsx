/** Shows plain text in which backticks mark code. No other character is treated as markup. */
export function Prose({ text }: { text: string }) {
  return text
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece));
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
