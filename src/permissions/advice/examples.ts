// Makes up calls that a rule would match, to try a fix on. Each has the request that the tool would
// make, so that a review needs none of the tools' code.
import type { PermissionRequest } from '../decision.ts';
import { parseCommandPattern } from '../match/command.ts';
import type { Anchors } from '../match/path.ts';
import type { Rule } from '../rule.ts';

export interface Example {
  /** The call, written as on the permissions page. */
  call: string;
  request: PermissionRequest;
}

export const commandExample = (command: string): Example => ({
  call: /^[A-Z]/.test(command) ? `Bash(${command})` : command,
  request: { tool: 'Bash', input: { command }, access: { kind: 'command', command } },
});

export function fileExample(tool: string, path: string): Example {
  const access = { kind: tool === 'Read' ? 'read' : 'edit', path } as const;
  return { call: `${tool}(${path})`, request: { tool, input: { file_path: path }, access } };
}

export function fetchExample(host: string): Example {
  const url = `https://${host}`;
  const request = { tool: 'WebFetch', input: { url }, access: { kind: 'fetch', url } } as const;
  return { call: `WebFetch(${host})`, request };
}

const toolExample = (tool: string): Example => ({
  call: tool,
  request: { tool, input: {}, access: { kind: 'tool', unasked: false } },
});

/** Writes a word in place of each star, so `git push *` gives `git push example`. */
export function commandMatching(specifier: string): string {
  const pieces = parseCommandPattern(specifier);
  const filled = pieces.map((piece, index) => {
    const previous = pieces[index - 1];
    if (previous === undefined) return piece;
    if (index > 1 || previous !== '') return `${/\w$/.test(previous) ? ' ' : ''}example${piece}`;
    // After a leading star, a word can be the program itself, as in `*rm*`.
    return /^\w/.test(piece) ? piece : `example${/^[.-]/.test(piece) ? ' ' : ''}${piece}`;
  });
  return filled.join('');
}

/** A path that a pattern matches, relative to the project unless the pattern starts elsewhere. */
function pathMatching({ specifier = '', scope }: Rule, anchors: Anchors): string {
  const ownFolder = scope === 'user' ? `${anchors.configDirectory ?? '~/.claude'}/` : '';
  return specifier
    .replace(/^(\/\/|\.?\/)/, (start) => ({ '//': '/', '/': ownFolder })[start] ?? '')
    .replaceAll('**/', '')
    .replace(/(?<=^|\/)\**$/, 'example.txt')
    .replace(/(?<=\w)\*$/, '')
    .replace(/\*+/g, 'example')
    .replace(/\?|\[(\w)[^[\]]*\]/g, (_, first = 'x') => first);
}

/** There are none for a tool whose calls cannot be described without its code. */
export function examplesOf(rule: Rule, anchors: Anchors): Example[] {
  const { tool, specifier } = rule;
  switch (tool) {
    case 'Bash':
      return [commandExample(commandMatching(specifier ?? '*'))];
    case 'Read':
    case 'Write':
      return [fileExample(tool, pathMatching(rule, anchors))];
    case 'Edit': {
      const tools = specifier === undefined ? ['Edit'] : ['Edit', 'Write'];
      return tools.map((each) => fileExample(each, pathMatching(rule, anchors)));
    }
    case 'WebFetch': {
      const host = specifier?.replace(/^domain:/, '').replace(/^\*$/, 'example.com');
      return [fetchExample(host?.replaceAll('*', 'example') ?? 'example.com')];
    }
    case 'WebSearch':
      return [{ ...toolExample(tool), call: 'WebSearch(example)' }];
  }
  if (!tool.startsWith('mcp__')) return [];
  const name = tool.split('__').length === 2 ? `${tool}__example` : tool;
  return [toolExample(name.replaceAll('*', 'example'))];
}
