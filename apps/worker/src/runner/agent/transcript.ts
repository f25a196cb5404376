import type { PromptResponse, SessionUpdate } from '@agentclientprotocol/sdk/unstable';
import type { AgentSite } from '../job.ts';
import { countTokens } from './count-tokens.ts';

const KEPT = 256 * 1024;

/** Follows one turn: writes it to the log, counts what it costs, and keeps the agent's words. */
export class Transcript {
  readonly #site: AgentSite;
  /** Before the last tool call, and since. */
  #earlier = '';
  #last = '';
  #lastChunk = '';
  #messageId: string | undefined;
  #costUsd: number | undefined;

  constructor(site: AgentSite) {
    this.#site = site;
  }

  get words(): { last: string; all: string } {
    return { last: this.#last.trim() || this.#earlier.trim(), all: `${this.#earlier}\n${this.#last}` };
  }

  /** The last piece of text that it sent, unless a tool call came after. */
  get lastChunk(): string {
    return this.#last && this.#lastChunk;
  }

  note(update: SessionUpdate): void {
    const { log } = this.#site;
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
        if (update.content.type !== 'text') return;
        this.#noteText(update.content.text, update.messageId ?? this.#messageId);
        return;
      case 'tool_call':
        log.line(`Tool: ${update.title}`);
        [this.#earlier, this.#last] = [capped(`${this.#earlier}\n${this.#last}`), ''];
        return;
      case 'tool_call_update':
        if (update.status === 'completed' || update.status === 'failed')
          log.line(`Tool ${update.status}: ${JSON.stringify(update.rawInput ?? update.title ?? '').slice(0, 500)}`);
        return;
      case 'usage_update':
        if (update.cost?.currency.toUpperCase() === 'USD') this.#noteCost(update.cost.amount);
    }
  }

  end(response: PromptResponse | undefined): void {
    const { budget } = this.#site;
    if (this.#costUsd === undefined) budget.noteUnknownCost();
    if (response?.usage) budget.spend(countTokens(response.usage));
  }

  /** A new id starts a new message. Run together, a verdict at its start would no longer start a line. */
  #noteText(text: string, messageId: string | undefined): void {
    const gap = this.#last && messageId !== this.#messageId ? '\n\n' : '';
    this.#site.log.write(gap + text);
    this.#messageId = messageId;
    this.#lastChunk = text;
    this.#last = capped(this.#last + gap + text);
  }

  /** The amount is that of the whole session so far. An agent with no price list reports zero, which is not a cost. */
  #noteCost(amount: number): void {
    const before = this.#costUsd ?? 0;
    if (amount <= before) return;
    this.#costUsd = amount;
    this.#site.budget.spend({ cost_usd: amount - before });
  }
}

const capped = (text: string) => (text.length > 2 * KEPT ? text.slice(-KEPT) : text);
