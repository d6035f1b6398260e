// What XState actors have reported so far, for pages that open later.

import { randomUUID } from 'node:crypto';
import { objectIn, type ActorMessage } from '../../ui/inspector/page/protocol.js';

const MOST_MESSAGES = 5000;
const MOST_ACTORS = 10_000;
const MOST_CHARACTERS = 32 * 2 ** 20;

/** The latest messages, by any key. */
class Shelf<Key> {
  readonly messages = new Map<Key, ActorMessage>();
  readonly #capacity: number;
  #characters = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  put(key: Key, message: ActorMessage): void {
    this.#remove(key);
    this.messages.set(key, message);
    this.#characters += message.text.length;
    while (this.messages.size > this.#capacity || this.#characters > MOST_CHARACTERS)
      this.#remove(this.messages.keys().next().value as Key);
  }

  #remove(key: Key): void {
    this.#characters -= this.messages.get(key)?.text.length ?? 0;
    this.messages.delete(key);
  }
}

export class Backlog {
  readonly #server = randomUUID();
  readonly #recent = new Shelf<number>(MOST_MESSAGES);
  // However busy other actors are, each keeps its announcement and its present state.
  readonly #announcements = new Shelf<string>(MOST_ACTORS);
  readonly #states = new Shelf<string>(MOST_ACTORS);
  #count = 0;

  /** Oldest first. */
  get messages(): ActorMessage[] {
    const shelves = [this.#announcements, this.#states, this.#recent];
    const all = new Set(shelves.flatMap(({ messages }) => [...messages.values()]));
    return [...all].sort((a, b) => a.number - b.number);
  }

  /** Null if the text is no message of `@statelyai/inspect`. */
  add(text: string, channel: number): ActorMessage | null {
    const { type, sessionId } = objectIn(text) ?? {};
    if (typeof type !== 'string' || typeof sessionId !== 'string') return null;
    const number = ++this.#count;
    const message = { type: 'xstate', server: this.#server, number, channel, text } as const;
    const actor = `${channel} ${sessionId}`;
    this.#recent.put(number, message);
    if (type === '@xstate.actor') this.#announcements.put(actor, message);
    if (type === '@xstate.snapshot') this.#states.put(actor, message);
    return message;
  }
}
