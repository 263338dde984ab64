import { NodeHtmlMarkdown } from 'node-html-markdown';
import type { Hosts } from './hosts.ts';
import { ranked } from './ranking.ts';

export interface WebPage {
  url: string;
  title: string;
  markdown: string;
}

/** The few pages that stand in for the web. Nothing here touches a network. */
export async function loadPages(hosts: Hosts): Promise<WebPage[]> {
  return Object.entries(await hosts.loadWeb()).map(([url, html]) => {
    const markdown = NodeHtmlMarkdown.translate(html.replace(/<!doctype html>/i, ''), {
      ignore: ['head', 'nav', 'footer'],
      // The converter takes any number before a full stop for a list's, and would write `404\.`.
      lineStartEscape: [/^(?!)/, ''],
    });
    return { url, markdown, title: /^# (.*)/m.exec(markdown)?.[1] ?? url };
  });
}

/** Returns the paragraphs of a page that are most relevant to a question, in the page's order. */
export function extract({ markdown }: WebPage, question: string, maxParagraphs: number): string[] {
  const paragraphs = markdown.split(/\n{2,}/).filter((text) => !text.startsWith('#'));
  const best = ranked(paragraphs, (text) => text, question).slice(0, maxParagraphs);
  return best.length > 0
    ? paragraphs.filter((text) => best.includes(text))
    : paragraphs.slice(0, maxParagraphs);
}
