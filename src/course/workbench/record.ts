// What is kept of one run of the learner's program. It is plain data, so it can go from the
// worker to the page.
import type { HttpRequest, HttpResponse, NodeExit } from '../../workspace/node/process.ts';

/** One request to the API, and what came back. */
export interface Exchange {
  request: HttpRequest;
  /** Missing while the request is under way, or if the run ended before it was answered. */
  response?: HttpResponse;
  /** Milliseconds from the start of the run until the request was sent. */
  sentAt: number;
}

/** Something that the program printed, or that was typed in answer to its question. */
export interface ConsoleEntry {
  stream: 'stdout' | 'stderr' | 'stdin';
  text: string;
}

/** The text of each file, by its path from the project's folder. */
export type FileTexts = Record<string, string>;

export interface RunRecord {
  task: string;
  exchanges: Exchange[];
  console: ConsoleEntry[];
  filesBefore: FileTexts;
  filesAfter: FileTexts;
  /** Missing while the program is still running. */
  exit?: NodeExit;
}
