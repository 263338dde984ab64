import type { PermissionAnswer } from '../agent/events.ts';
import type { Turn } from '../models/planned-response.ts';

/** What a run needs from the learner before it can go on. */
export type Waiting =
  | { for: 'step'; next: 'request' | 'tools' }
  | { for: 'approval'; callId: string }
  | { for: 'replies'; callId: string }
  | { for: 'turn' }
  /** The agent has stopped. */
  | { for: 'prompt' };

/** The reply that each kind of wait takes. */
interface Replies {
  step: undefined;
  approval: PermissionAnswer;
  replies: string[];
  turn: Turn;
}

type Question<Kind extends keyof Replies> = Extract<Waiting, { for: Kind }>;

interface Pending {
  question: Question<keyof Replies>;
  resolve(reply: Replies[keyof Replies]): void;
}

/** Where a running loop leaves its questions, and the learner answers them, oldest first. */
export class Desk {
  readonly #pending: Pending[] = [];
  readonly #onQuestion: () => void;

  constructor(onQuestion: () => void) {
    this.#onQuestion = onQuestion;
  }

  get questions(): Waiting[] {
    return this.#pending.map(({ question }) => question);
  }

  /** Rejects if `signal` aborts first. */
  ask<Kind extends keyof Replies>(
    question: Question<Kind> & { for: Kind },
    signal: AbortSignal,
  ): Promise<Replies[Kind]> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const withdraw = () => {
        this.#pending.splice(this.#pending.indexOf(pending), 1);
        reject(signal.reason);
      };
      const pending: Pending = {
        question,
        resolve(reply) {
          signal.removeEventListener('abort', withdraw);
          resolve(reply as Replies[Kind]);
        },
      };
      signal.addEventListener('abort', withdraw);
      this.#pending.push(pending);
      this.#onQuestion();
    });
  }

  /** False if the oldest question is of another kind, as after a double click. */
  reply<Kind extends keyof Replies>(kind: Kind, reply: Replies[Kind]): boolean {
    if (this.#pending[0]?.question.for !== kind) return false;
    this.#pending.shift()?.resolve(reply);
    return true;
  }
}
