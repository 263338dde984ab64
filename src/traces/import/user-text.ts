// A message with the role `user` can hold what the user typed, text that the harness added, or both.
// Claude Code marks its own text with tags. This module separates the two, and removes the markup
// that means nothing to a reader.

export interface UserText {
  /** What the user typed. A slash command or a shell command is spelled as it was typed. */
  typed: string;
  /** What the harness added, such as the name of the file that is open in the editor. */
  injected: string;
  isCommand: boolean;
  isInterruption: boolean;
}

const INTERRUPTION = '[Request interrupted by user';
/** The harness puts these before the user's own words. */
const LEADING_CONTEXT = /^\s*<(ide_\w+|system-reminder)>[^]*?(<\/\1>\s*|$)/;
/** A text that starts in one of these ways is the harness's to its end. */
const ALL_INJECTED =
  /^\s*<(local-command-\w+|task-notification|bash-std\w+)>|^Caveat: The messages below/;
const PLAIN_WRAPPER = /<\/?(ide_\w+|local-command-\w+|bash-std\w+)>/g;
// eslint-disable-next-line no-control-regex -- a command's output keeps its terminal colours
const COLOUR_CODE = /\u001b\[[\d;]*m/g;

function between(text: string, tag: string): string | undefined {
  const [start, end] = [text.indexOf(`<${tag}>`), text.lastIndexOf(`</${tag}>`)];
  return start === -1 || end < start ? undefined : text.slice(start + tag.length + 2, end).trim();
}

function commandIn(text: string): string | undefined {
  if (!/^\s*<(command-(name|message|args)|bash-input)>/.test(text)) return undefined;
  const name = between(text, 'command-name');
  if (name) return `/${name.replace(/^\//, '')} ${between(text, 'command-args') ?? ''}`.trim();
  const line = between(text, 'bash-input');
  return line && `! ${line}`;
}

const withoutMarkup = (text: string) =>
  text.replace(PLAIN_WRAPPER, '\n').replace(COLOUR_CODE, '').trim();

/** Takes the texts of one message's blocks. `isMeta` says that the harness wrote all of them. */
export function readUserText(texts: string[], isMeta: boolean): UserText {
  const typed: string[] = [];
  const injected: string[] = [];
  let [isCommand, isInterruption] = [false, false];
  for (let text of texts) {
    if (text.startsWith(INTERRUPTION)) {
      isInterruption = true;
      text = text.slice(text.indexOf(']') + 1).trimStart();
    }
    for (let found; (found = LEADING_CONTEXT.exec(text)); text = text.slice(found[0].length))
      injected.push(found[0]);

    const command = commandIn(text);
    isCommand ||= Boolean(command);
    if (isMeta || ALL_INJECTED.test(text)) injected.push(command || text);
    else typed.push(command || text);
  }
  return {
    typed: typed.filter(Boolean).join('\n'),
    injected: injected.map(withoutMarkup).filter(Boolean).join('\n'),
    isCommand,
    isInterruption,
  };
}
