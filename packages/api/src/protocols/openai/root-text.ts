import { type ChatEvent, type Citation, hasEnded, spellOutCitations } from "@retinue/contracts";

/** What may yet become a citation's mark. */
const OPEN_MARK = /\[(?:c|ci|cit|cite|cite:[a-z0-9,;: ]{0,400})?$/;

/** Turns a chat's events into one growing text: what its roots say, a paragraph for each reply. */
export class RootText {
  /** Text went out that the retry of its attempt does not begin with. It cannot be taken back. */
  contradicted = false;
  readonly #roots = new Set<string>();
  readonly #sources: Citation[] = [];
  readonly #lastReplies = new Map<string, string>();
  #begun = false;
  /** Of the open reply, as the model wrote it: what went out, and what is held back. */
  #sent = "";
  #held = "";
  /** How much of the open attempt has arrived. */
  #heard = 0;

  /** The text that the event adds. */
  read(event: ChatEvent): string {
    if (event.type === "run.created" && event.parentRunId === null) this.#roots.add(event.runId);
    if (event.type === "tool.result") this.#sources.push(...(event.sources ?? []));
    if (!this.#roots.has(event.runId) || this.contradicted) return "";
    if (event.type === "text.delta") return this.#hear(event.text);
    if (event.type === "attempt.ended") {
      // A failed attempt has no text, and neither has the summary that may come before its retry.
      if (event.text === "") return this.#startOver();
      if (event.text.trim()) this.#lastReplies.set(event.runId, event.text);
      return this.#close(event.text);
    }
    // A chain answers without an attempt.
    if (event.type === "run.status" && hasEnded(event.status) && event.text) {
      this.#sources.push(...(event.citations ?? []));
      if (!this.#lastReplies.has(event.runId)) return this.#close(event.text);
    }
    return "";
  }

  /** Text of a failed attempt went out, and no retry has made it whole. */
  get isBroken(): boolean {
    return this.contradicted || this.#heard < this.#sent.length;
  }

  /** A paragraph that is not the agent's. */
  append(text: string): string {
    return text && this.#close(text);
  }

  #startOver(): string {
    this.#heard = 0;
    this.#held = "";
    return "";
  }

  #hear(text: string, isLast = false): string {
    const repeated =
      this.#heard < this.#sent.length ? this.#sent.slice(this.#heard).slice(0, text.length) : "";
    this.#heard += text.length;
    if (!text.startsWith(repeated) || (isLast && this.#heard < this.#sent.length)) {
      this.contradicted = true;
      return "";
    }
    const pending = this.#held + text.slice(repeated.length);
    if (this.#sent === "" && pending.trim() === "") {
      this.#held = pending;
      return "";
    }
    const ready = isLast ? pending : pending.replace(OPEN_MARK, "");
    this.#held = pending.slice(ready.length);
    if (ready === "") return "";
    const gap = this.#begun && this.#sent === "" ? "\n\n" : "";
    this.#begun = true;
    this.#sent += ready;
    return gap + spellOutCitations(ready, this.#sources);
  }

  #close(whole: string): string {
    const rest = this.#hear(whole.slice(this.#heard), true);
    this.#sent = "";
    this.#startOver();
    return rest;
  }
}
