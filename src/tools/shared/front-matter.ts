// Skills and custom subagents are both Markdown files that open with front matter: some YAML
// between two lines of dashes.
import { messageOf } from '../../text/error-message.ts';
import type { Files } from '../../workspace/files.ts';
import { loadText, withLf } from './text-file.ts';

const FRONT_MATTER = /^---[ \t]*\n(.*?)(?<=\n)---[ \t]*(?:\n|$)/s;

export interface MarkdownFile {
  /** These are empty if the file has no front matter, or if that is not valid. */
  fields: Record<string, unknown>;
  body: string;
  /** What is wrong with the front matter, as a lower-case phrase. */
  error?: string;
}

/** A byte-order mark and CRLF line ends, which editors on Windows add, make no difference. */
export async function readMarkdownFile(files: Files, path: string): Promise<MarkdownFile> {
  const text = withLf(loadText(files, path).text);
  const [frontMatter = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  const body = text.slice(frontMatter.length).trim();
  // The parser is large, so it loads only once there is a file to read.
  const { parse } = await import('yaml');
  try {
    return { fields: Object(parse(yaml)), body };
  } catch (error) {
    return { fields: {}, body, error: `its front matter is not valid YAML: ${messageOf(error)}` };
  }
}
