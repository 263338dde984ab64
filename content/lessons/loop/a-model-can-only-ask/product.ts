const NUMBER = String.raw`\(?((?:-|minus |negative )?(?:\d{1,3}(?:,\d{3}){1,32}|\d{1,100}))\)?`;

const PRODUCTS = [
  `${NUMBER} ?(?:times|multiplied by|[x×*·]) ?${NUMBER}`,
  `multiply ${NUMBER} ?(?:by|and|with|times|[x×*]) ?${NUMBER}`,
  `(?:the )?product of ${NUMBER} and ${NUMBER}`,
];

const OPENING =
  "(?:(?:please|can you|could you|tell me|what is|what's|whats|how much is|calculate|compute|work out|find),? )*";
const ENDING = '(?:,? (?:please|exactly|for me))*[ =?.!]*';

const digitsOf = (number: string) => number.replace(/^(minus|negative) /, '-').replaceAll(',', '');

/**
 * The two numbers in a message that asks for their product and for nothing else. The whole message
 * must fit, or "12 plus 30" and "2 times 3 times 4" would get the answer to another question.
 */
export function factorsIn(message: string): { a: string; b: string } | undefined {
  const text = message
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[−–]/g, '-')
    .replace('’', "'");
  for (const product of PRODUCTS) {
    const [, a, b] = new RegExp(`^${OPENING}${product}${ENDING}$`).exec(text) ?? [];
    if (a && b) return { a: digitsOf(a), b: digitsOf(b) };
  }
  return undefined;
}
