// What a client has asked of the server, kept until it is answered and sent again on each new line.

import type { Move, MoveOutcome } from '../../runtime/view/view.js';
import { refusedByRoom, type Answer } from '../protocol.js';
import type { Line, RoomSocket } from './dial.js';
import { newSecret } from './seats.js';

/** Room for what Socket.IO and a move's id add to it. */
const ENVELOPE_BYTES = 128;

interface Request {
  readonly kind: 'move' | 'ask' | 'quit';
  readonly emit: (socket: RoomSocket, reply: (answer: Answer) => void) => void;
  readonly resolve: (outcome: MoveOutcome) => void;
  readonly reject: (error: Error) => void;
  /** The line on which it last went out. */
  sentOn?: RoomSocket;
  answer?: Answer;
}

export class Outbox {
  readonly #series = newSecret().slice(0, 16);
  readonly #onAnswer: (sequence: number) => void;
  #moves = 0;
  #requests: Request[] = [];
  #socket: RoomSocket | null = null;
  #messageBytes = Infinity;
  #closedBecause: string | null = null;

  /** `onAnswer` should see to it that `settle` is called once the replica has come that far. */
  constructor(onAnswer: (sequence: number) => void) {
    this.#onAnswer = onAnswer;
  }

  move(move: Move): Promise<MoveOutcome> {
    const message = { ...move, id: { series: this.#series, number: ++this.#moves } };
    return this.#add('move', (socket, reply) => socket.emit('move', message, reply), move);
  }

  ask(move: Move): Promise<MoveOutcome> {
    return this.#add('ask', (socket, reply) => socket.emit('ask', move, reply), move);
  }

  quit(): Promise<MoveOutcome> {
    return this.#add('quit', (socket, reply) => socket.emit('quit', reply));
  }

  /** A new line starts with a view that holds all that was answered on the old one. */
  use(line: Line | null): void {
    this.#socket = line?.socket ?? null;
    if (!line) return;
    this.#messageBytes = line.first.messageBytes;
    this.settle(Infinity);
  }

  /** Resolves those whose answers hold, now that all up to `applied` is in the replica. */
  settle(applied: number): void {
    this.#requests = this.#requests.filter(({ answer, resolve }) => {
      if (!answer || answer.sequence > applied) return true;
      resolve(answer);
      return false;
    });
    this.#flush();
  }

  /** A move that went out and has no answer may or may not have been made, so that one rejects. */
  close(reason: string, isSeatGone: boolean): void {
    this.#closedBecause = reason;
    this.#socket = null;
    for (const { kind, sentOn, answer, resolve, reject } of this.#requests.splice(0)) {
      if (answer) resolve(answer);
      else if (kind === 'quit' && isSeatGone) resolve({ ok: true });
      else if (kind !== 'move' || !sentOn) resolve(refusedByRoom(reason));
      else reject(new Error(`${reason}, and it is not known whether the last move was made`));
    }
  }

  #add(kind: Request['kind'], emit: Request['emit'], move?: Move): Promise<MoveOutcome> {
    if (this.#closedBecause !== null) return Promise.resolve(refusedByRoom(this.#closedBecause));
    // The server would drop the line, and so it would again each time that this was resent.
    const size = new TextEncoder().encode(JSON.stringify(move)).length;
    if (size + ENVELOPE_BYTES > this.#messageBytes) {
      const reason = `That is too long to send: the server takes ${this.#messageBytes} bytes`;
      return Promise.resolve(refusedByRoom(reason, move?.entity, 'type'));
    }
    return new Promise((resolve, reject) => {
      this.#requests.push({ kind, emit, resolve, reject });
      this.#flush();
    });
  }

  /** Nothing goes out behind an unanswered move, so the server need only remember the last one. */
  #flush(): void {
    const socket = this.#socket;
    for (const request of socket ? this.#requests : []) {
      if (request.answer) continue;
      if (request.sentOn !== socket) this.#send(request, socket!);
      if (request.kind !== 'ask') return;
    }
  }

  #send(request: Request, socket: RoomSocket): void {
    request.sentOn = socket;
    request.emit(socket, (answer) => {
      if (socket !== this.#socket) return;
      request.answer = answer;
      this.#onAnswer(answer.sequence);
    });
  }
}
