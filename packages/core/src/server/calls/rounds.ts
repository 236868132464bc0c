import { setTimeout } from "node:timers/promises";
import { Call, type Exchange, type Work } from "./call.ts";
import type { Question } from "./questions.ts";

/** Questions asked within this time of each other travel in one round. */
const GATHER_MS = 20;

/** A call whose questions reach a modern client in rounds: each is a response, and the retry brings the answers. */
export class Rounds<Result = unknown> {
  readonly call: Call<Result>;
  /** The method and the tool, prompt or resource, which a retry must repeat. */
  readonly subject: string;
  /** How many rounds the client has been sent. */
  count = 0;
  #sent: Question[] = [];
  #wake = (): void => {};

  constructor(subject: string, exchange: Exchange, work: Work<Result>) {
    this.subject = subject;
    const wake = () => this.#wake();
    this.call = new Call(exchange, work, wake);
    this.call.outcome.then(wake, wake);
  }

  /** The questions for the next round; none once the call has ended. */
  async next(): Promise<Question[]> {
    while (!this.call.ended) {
      if (this.call.questions.list().length === 0) {
        await new Promise<void>((wake) => (this.#wake = wake));
        continue;
      }
      await setTimeout(GATHER_MS);
      this.#sent = this.call.questions.list();
      if (this.#sent.length > 0) return this.#sent;
    }
    return [];
  }

  /** Hands over a retry's answers. A question whose answer is missing or malformed is asked again. */
  answer(responses: Record<string, unknown> = {}): void {
    for (const question of this.#sent.splice(0)) question.answer(responses[question.key]);
  }
}
