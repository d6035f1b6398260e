// A TCP proxy for one client. It knows where WebSocket frames end, so that it can stop a line at an
// exact moment of a move, or send frames twice.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** The size of the first frame in `bytes`, and its text, or null if it is not all there. */
function firstFrame(bytes) {
  if (bytes.length < 2) return null;
  const short = bytes[1] & 127;
  const maskAt = { 126: 4, 127: 10 }[short] ?? 2;
  const textAt = maskAt + (bytes[1] & 128 ? 4 : 0);
  if (bytes.length < textAt) return null;
  const length =
    short < 126 ? short : bytes.readUIntBE(short === 126 ? 2 : 4, short === 126 ? 2 : 6);
  if (bytes.length < textAt + length) return null;
  const unmask = (byte, at) => (textAt > maskAt ? byte ^ bytes[maskAt + (at % 4)] : byte);
  const text = String(Buffer.from(bytes.subarray(textAt, textAt + length).map(unmask)));
  return { size: textAt + length, text };
}

/** Gives `take` the HTTP head that opens a connection, and then each frame, as bytes and text. */
function split(socket, take) {
  let bytes = Buffer.alloc(0);
  const head = () => {
    const end = bytes.indexOf('\r\n\r\n');
    if (end < 0) return null;
    next = () => firstFrame(bytes);
    return { size: end + 4, text: String(bytes.subarray(0, end)) };
  };
  let next = head;
  socket.on('data', (chunk) => {
    bytes = Buffer.concat([bytes, chunk]);
    for (let piece = next(); piece; piece = next()) {
      take(bytes.subarray(0, piece.size), piece.text);
      bytes = bytes.subarray(piece.size);
    }
  });
}

const isMove = (text) => /^42\d+\["move"/.test(text);
const isAnswer = (text) => text.startsWith('43');
const isUpdate = (text) => text.startsWith('42["update"');

export class Wire {
  /** While it is set, each move, update and answer is sent twice. */
  isDoubling = false;
  #route;
  #server = createServer({ noDelay: true }, (near) => void this.#link(near));
  #lines = new Set();
  #trap = null;
  #unbarred = Promise.resolve();

  /** `route` gives a server's port. A client waits for that, as behind a patient load balancer. */
  async listen(route) {
    this.#route = route;
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  /**
   * Lets `skip` such moments pass, and resolves at the next: when a move is `sent` and only half of
   * it gets through, when it is `taken` by the server, or when it is `answered` and the answer does
   * not get through. From then on, the line carries nothing.
   */
  stopWhen(moment, skip) {
    return new Promise((spring) => (this.#trap = { moment, skip, spring }));
  }

  /** With `isUnnoticed`, the server is not told, and thinks that the line is alive. */
  cut({ isUnnoticed = false } = {}) {
    for (const line of this.#lines) {
      line.isStopped = true;
      line.near.destroy();
      if (!isUnnoticed) line.far?.destroy();
    }
  }

  /** Sends the server once more all the moves that were doubled. */
  echo() {
    for (const { far, doubled } of this.#lines)
      for (const move of doubled.splice(0)) far.write(move);
  }

  /** New connections wait until the result is called. */
  bar() {
    let unbar;
    this.#unbarred = new Promise((resolve) => (unbar = resolve));
    return unbar;
  }

  close() {
    this.cut();
    this.#server.close();
  }

  #isSprung(line, moment) {
    if (this.#trap?.moment !== moment || this.#trap.skip-- > 0) return false;
    this.#trap.spring();
    this.#trap = null;
    return (line.isStopped = true);
  }

  async #link(near) {
    const line = { near, far: null, isStopped: false, doubled: [] };
    this.#lines.add(line);
    near.on('error', () => {});
    await this.#unbarred;
    const port = await this.#route();
    if (near.destroyed) return this.#lines.delete(line);
    const far = (line.far = connect({ port, host: '127.0.0.1', noDelay: true }));
    far.on('error', () => {});
    far.on('close', () => [near.end(), this.#lines.delete(line)]);
    near.on('close', () => line.isStopped || far.end());

    split(near, (bytes, text) => {
      if (line.isStopped) return;
      // A client that fell back on polling would have no frames to stop at.
      if (text.includes('transport=polling')) return near.destroy();
      if (!isMove(text)) return far.write(bytes);
      if (this.#isSprung(line, 'sent')) return far.write(bytes.subarray(0, bytes.length >> 1));
      far.write(bytes);
      if (this.#isSprung(line, 'taken') || !this.isDoubling) return;
      far.write(bytes);
      line.doubled.push(bytes);
    });
    split(far, (bytes, text) => {
      if (line.isStopped || (isAnswer(text) && this.#isSprung(line, 'answered'))) return;
      near.write(bytes);
      if (this.isDoubling && (isAnswer(text) || isUpdate(text))) near.write(bytes);
    });
  }
}
