// One guest's line between the process that has the connection and the one that keeps the room.
// Each end calls the other's methods. What arrives, arrives in order and with nothing missing:
// behind a lost message the line falls silent, and a silent line is closed.

/** How many beats a line may be silent for. */
const PATIENCE = 5;

/** A call; its answer; or, with nothing in it, a sign of life. */
export type Message =
  | { readonly method: string; readonly argument?: unknown; readonly isAwaited?: true }
  | { readonly answers: number; readonly value?: unknown }
  | Record<string, never>;

/** Each takes and gives plain JSON, and never throws. */
export type Methods<Self> = Record<keyof Self, (argument: never) => unknown>;

export interface Wire {
  send(number: number, message: Message): void;
  hangUp(): void;
}

export class Tunnel<Near extends Methods<Near>, Far extends Methods<Far>> {
  readonly #wire: Wire;
  #methods: Near | null = null;
  #onClose = (): void => {};
  readonly #early = new Map<number, Message>();
  readonly #waiting = new Map<number, (value: unknown) => void>();
  #sent = 0;
  #received = 0;
  #silence = 0;
  #hasSpoken = false;
  #isOpen = true;

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  serve(methods: Near, onClose: () => void): void {
    this.#methods = methods;
    this.#onClose = onClose;
  }

  tell<Name extends keyof Far & string>(method: Name, argument: Parameters<Far[Name]>[0]): void {
    this.#send({ method, argument });
  }

  /** Gives undefined if the line closes first. */
  call<Name extends keyof Far & string>(
    method: Name,
    argument: Parameters<Far[Name]>[0],
  ): Promise<Awaited<ReturnType<Far[Name]>> | undefined> {
    return new Promise((resolve) => {
      if (!this.#isOpen) return resolve(undefined);
      this.#waiting.set(this.#sent, resolve as (value: unknown) => void);
      this.#send({ method, argument, isAwaited: true });
    });
  }

  receive(number: number, message: Message): void {
    this.#early.set(number, message);
    while (this.#isOpen) {
      const next = this.#early.get(this.#received);
      if (!next) return;
      this.#early.delete(this.#received);
      this.#silence = 0;
      this.#handle(this.#received++, next);
    }
  }

  /** Call it at a steady pace. Beats are counted, so that no two clocks need agree. */
  beat(): void {
    if (++this.#silence > PATIENCE) return this.close();
    if (!this.#hasSpoken) this.#send({});
    this.#hasSpoken = false;
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#wire.hangUp();
    this.#onClose();
    for (const resolve of this.#waiting.values()) resolve(undefined);
    this.#waiting.clear();
  }

  #handle(number: number, message: Message): void {
    if ('answers' in message) {
      this.#waiting.get(message.answers)?.(message.value);
      this.#waiting.delete(message.answers);
    } else if ('method' in message) {
      const result = this.#methods?.[message.method as keyof Near](message.argument as never);
      if (!message.isAwaited) return;
      void Promise.resolve(result).then((value) => this.#send({ answers: number, value }));
    }
  }

  #send(message: Message): void {
    if (!this.#isOpen) return;
    this.#hasSpoken = true;
    this.#wire.send(this.#sent++, message);
  }
}
