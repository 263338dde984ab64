// Finds the words whose value Claude Code will not guess. It accepts an unknown value only as a
// part of a longer quoted string, where the value cannot become an option or a second word. So
// `make "built at $(date)"` can match a rule, and `make "$(date)"` cannot.
import type { Node, WordNode, WordPart } from '../../shell-syntax/syntax-tree.ts';
import { quotedText, readWord } from '../../shell-syntax/words.ts';
import type { Obstacle } from '../obstacle.ts';
import { isSetByTheShell } from '../programs/variables.ts';

/** The variables that the line has set so far, each to plain text or to a command's output. */
type Variables = Map<string, 'text' | 'output'>;

export function findWordObstacles(nodes: Node[]): Obstacle[] {
  const found: (Obstacle | undefined)[] = [];
  const variables: Variables = new Map();
  // `A=$(date)` and `for f in $(ls)` keep a command's output in a variable, and pass it to nothing.
  function checkStored(word: WordNode): void {
    if (!isSubstitution(word)) found.push(obstacleIn(word, variables));
  }

  for (const node of nodes) {
    if (node.type === 'For') node.words?.forEach(checkStored);
    if (node.type !== 'SimpleCommand') continue;
    const words = node.name ? [node.name, ...node.args] : [];
    for (const [index, word] of words.entries()) {
      if (!isMessage(word, words[index - 1])) found.push(obstacleIn(word, variables));
    }
    for (const { target } of node.redirections) {
      if (target.type === 'Word') found.push(obstacleIn(target, variables));
    }
    for (const { name, value } of node.assignments) {
      if (value) checkStored(value);
      if (!node.name) variables.set(name, value && isSubstitution(value) ? 'output' : 'text');
    }
  }
  return found.filter((obstacle) => obstacle !== undefined);
}

const isSubstitution = ({ parts }: WordNode) =>
  parts.length === 1 && parts[0]?.type === 'CommandSubstitution';

/** Whether the word is an option's value in the form `-m "$(cat <<'EOF' … EOF)"`. */
function isMessage(word: WordNode, previous?: WordNode): boolean {
  const last = word.parts.at(-1);
  const [only, ...others] = last?.type === 'DoubleQuoted' ? last.parts : [];
  if (only?.type !== 'CommandSubstitution' || others.length > 0) return false;
  const text = quotedText(only.body);
  const option = word.parts.length > 1 ? word : previous;
  if (text === undefined || !option) return false;
  return readWord(option).value.startsWith('-') && !text.startsWith('-');
}

function obstacleIn(word: WordNode, variables: Variables): Obstacle | undefined {
  const [first] = word.parts;
  const isPlainText =
    word.parts.length === 1 && first?.type === 'Literal' && !first.value.includes('{');
  if (isPlainText) return undefined;
  const inParts = word.parts.map((part) => obstacleInPart(part, variables)).find(Boolean);
  if (inParts) return inParts;

  const { value, unknown } = readWord(word);
  if (unknown && value.startsWith('-')) return 'quoted-expansion';
  if (mightExpandBraces(word, value)) return 'braces';
  return /\n\s*#/.test(value) ? 'quoted-comment' : undefined;
}

/** Only a word that is quoted from end to end is known to be safe, so `--glob='*.{c,h}'` is not. */
function mightExpandBraces({ parts }: WordNode, value: string): boolean {
  const hasBareBrace = parts.some((part) => part.type === 'Literal' && part.value.includes('{'));
  if (hasBareBrace) return /,|\.\./.test(value);
  return parts.length > 1 && /\{[^\s{}]*(,|\.\.)[^\s{}]*\}/.test(value);
}

function obstacleInPart(part: WordPart, variables: Variables): Obstacle | undefined {
  switch (part.type) {
    case 'ParameterExpansion':
      if (variables.get(part.parameter) === 'text') return 'assignment';
      return part.parameter === 'HOME' ? undefined : 'variable';
    case 'CommandSubstitution':
    case 'ProcessSubstitution':
      return 'substitution';
    case 'ArithmeticExpansion':
      return /[a-z$]/i.test(part.expression.originalText ?? '') ? 'arithmetic' : undefined;
    case 'BraceExpansion':
      return 'braces';
    case 'DoubleQuoted':
      return obstacleInQuotes(part.parts, variables);
    default:
      return undefined;
  }
}

function obstacleInQuotes(parts: WordPart[], variables: Variables): Obstacle | undefined {
  const text = parts.map((part) => (part.type === 'Literal' ? part.value : '')).join('');
  const hasHome = parts.some(
    (part) => part.type === 'ParameterExpansion' && part.parameter === 'HOME',
  );
  // One character beside an expansion is too little: `"v$N"` asks, and `"v.$N"` does not.
  const isMostlyUnknown = text.length < 2 && !hasHome;
  for (const part of parts) {
    const obstacle = obstacleInPart(part, variables);
    if (!obstacle) continue;
    if (!isTrustedInQuotes(part, variables)) return obstacle;
    if (isMostlyUnknown) return 'quoted-expansion';
  }
  return undefined;
}

function isTrustedInQuotes(part: WordPart, variables: Variables): boolean {
  if (part.type === 'CommandSubstitution') return quotedText(part.body) === undefined;
  if (part.type !== 'ParameterExpansion') return false;
  return isSetByTheShell(part.parameter) || variables.get(part.parameter) === 'output';
}
