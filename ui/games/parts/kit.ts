// What a board's `Extras` do: files, hints, the computer's moves, and the choice of an opponent.

import { html, type TemplateResult } from 'lit';
import type { Bot, Move } from 'ruleloom/bots';
import type { Entity } from 'ruleloom/runtime';
import type { PlayerName } from '../../../games/strength.js';
import { addStyle } from '../../base/element.js';
import type { Wording } from '../../base/labels.js';
import { ComputerTurns, type ComputerSeat } from './computer-turns.js';
import { Filing, type Cabinet } from './filing.js';
import { Hints } from './hints.js';
import { kitStyles } from './kit-styles.js';
import { Modal } from './modal.js';
import { opponentSheet } from './opponent-sheet.js';
import { choiceIn, type Choice, type OpponentHost } from './opponent.js';
import type { Turn } from './pondering.js';

/** What the element tells of itself. */
export interface Board<Game extends Entity, Side extends string> {
  /** The first is the person's, unless they choose. */
  readonly sides: readonly [Side, Side];
  readonly game: () => Game | null;
  /** False in a room, whose game is the server's. */
  readonly isLocal: () => boolean;
  readonly open: (game: Game) => void;
  readonly wording: () => Wording;
  /** Null unless the computer is to move. Put its strength among the position's values. */
  readonly computerTurn: () => Turn<Game> | null;
  /** Null unless the next move is to be made on this screen. */
  readonly personTurn: () => Turn<Game> | null;
  readonly play?: ComputerSeat<Game>['play'];
  /** A hint has been asked for. */
  readonly asked: () => void;
}

/** What a game brings to its kit. */
export interface Outfit<Game extends Entity, Side extends string> extends Pick<
  Cabinet<Game, string>,
  'files' | 'formats' | 'example' | 'mirrorLabel'
> {
  readonly players: Readonly<Record<PlayerName, Bot<Game>>>;
  nameOf(side: Side): string;
  hintWords(move: Move): string;
}

export class Kit<Game extends Entity, Side extends string> {
  readonly filing: Filing<Game, string>;
  readonly hints: Hints<Game>;
  readonly #host: OpponentHost<Side>;
  readonly #board: Board<Game, Side>;
  readonly #outfit: Outfit<Game, Side>;
  readonly #computer: ComputerTurns<Game>;
  readonly #modal: Modal;

  constructor(host: OpponentHost<Side>, board: Board<Game, Side>, outfit: Outfit<Game, Side>) {
    this.#host = host;
    this.#board = board;
    this.#outfit = outfit;
    this.#modal = new Modal(host);
    this.filing = new Filing(host, { ...outfit, ...board, canOpen: board.isLocal });
    this.hints = new Hints(host, {
      turn: board.personTurn,
      bot: () => Promise.resolve(outfit.players.hint),
      asked: board.asked,
    });
    this.#computer = new ComputerTurns(host, {
      world: () => board.game()?.$world,
      turn: board.computerTurn,
      bot: () => Promise.resolve(outfit.players[this.#choice.strength]),
      ...(board.play && { play: board.play }),
    });
    addStyle(host, kitStyles);
  }

  get #choice(): Choice<Side> {
    return choiceIn(this.#host, this.#board.sides);
  }

  chooseOpponent(): void {
    const { sides, wording } = this.#board;
    const nameOf = (side: Side): string => this.#outfit.nameOf(side);
    this.#modal.show(
      opponentSheet(this.#host, this.#choice, { sides, nameOf, wording, close: this.#modal.close }),
    );
  }

  message(): TemplateResult | null {
    const wording = this.#board.wording();
    return (
      this.#computer.message(wording) ??
      this.hints.message(wording, (move) => this.#outfit.hintWords(move))
    );
  }

  render(isFileOver: boolean): TemplateResult {
    return html`${this.#modal.render(this.#board.wording())} ${this.filing.render(isFileOver)}`;
  }
}
