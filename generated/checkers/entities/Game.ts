// Ruleloom generated entities/Game.ts from models/checkers.
// Do not edit it: change the model, and generate again.

import { lap as $lap, Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Move, Piece, Square } from '../entities.js';
import { Color, Ending } from '../enums.js';
import { gameStatusMachine } from '../machines/gameStatusMachine.js';
import type { CheckersRoom } from './CheckersRoom.js';
import type { Player } from './Player.js';

export class Game extends Entity {
  static readonly IDLE_MOVES_EACH: number = 40;
  declare readonly $types: EntityTypes<'Game', GameInit, GameEvents, 'status'>;
  /** The player whose offer of a draw stands. */
  declare drawOffer: Player | null;
  /** How many moves had been made when a draw was last declined. */
  declare protected declinedAt: number;
  /** What stands on squares 1 to 32 at the start: b or r for a man, B or R for a king, or a dot. */
  declare readonly layout: string;
  declare readonly black: Player;
  declare readonly red: Player;
  declare squares: readonly Square[];
  declare pieces: readonly Piece[];
  declare moves: readonly Move[];
  /** Black moves first. */
  declare turn: Color;
  /** The piece that is part of the way through a chain of jumps. */
  declare jumper: Piece | null;
  declare resigned: Player | null;
  declare ending: Ending | null;
  declare room: CheckersRoom;
  declare readonly status: GameStatus;

  /** The moves since a piece was taken or a man moved. No earlier position can come again. */
  get idleMoves(): readonly Move[] {
    return this.moves.slice(this.moves.findLastIndex((one) => one.isJump || !one.byKing) + 1);
  }

  /**
   * For each earlier position among those, the latest first, where the kings stood and whose
   * turn it was.
   */
  get earlierPositions(): readonly string[] {
    const places = [...this.kingPlaces()];
    return this.idleMoves.toReversed().map(({ color, path }) => {
      places[path[0]! - 1] = color;
      places[path[1]! - 1] = '';
      return `${color}:${places}`;
    });
  }

  /** Whether the position on the board has arisen three times. */
  get isThirdTime(): boolean {
    return this.idleMoves.length >= 8 && this.timesSeen(this.turn, this.kingPlaces()) >= 2;
  }

  /** Whether the player to move could make a position arise for the third time. */
  get couldBeThirdTime(): boolean {
    if (this.idleMoves.length < 7 || this.mustJump.length > 0) return false;
    return this.movable.some((piece) => piece.isKing && piece.steps.some((to) => {
      const places = [...this.kingPlaces()];
      places[piece.square!.number - 1] = '';
      places[to.number - 1] = this.turn;
      return this.timesSeen(this.turn == Color.Black ? Color.Red : Color.Black, places) >= 2;
    }));
  }

  get players(): readonly Player[] {
    return [this.black, this.red];
  }

  /** Each side's pieces, also those that have been taken. */
  get blackPieces(): readonly Piece[] {
    return this.pieces.filter((piece) => piece.color == Color.Black);
  }

  get redPieces(): readonly Piece[] {
    return this.pieces.filter((piece) => piece.color == Color.Red);
  }

  get toMove(): Player {
    return this.turn == Color.Black ? this.black : this.red;
  }

  get waiting(): Player {
    return this.turn == Color.Black ? this.red : this.black;
  }

  get side(): readonly Piece[] {
    return this.turn == Color.Black ? this.blackPieces : this.redPieces;
  }

  /** If any piece of the side to move can jump, one of those must. In a chain, the same one must. */
  get mustJump(): readonly Piece[] {
    return this.jumper ? [this.jumper] : this.side.filter((piece) => piece.jumps.length > 0);
  }

  get movable(): readonly Piece[] {
    return this.mustJump.length > 0 ? this.mustJump : this.side.filter((piece) => piece.steps.length > 0);
  }

  /** Empty while the game goes on, and after a draw. */
  get winners(): readonly Player[] {
    if (this.resigned) return this.players.filter((player) => player != this.resigned);
    return this.ending == Ending.NoPieces || this.ending == Ending.NoMoves ? [this.waiting] : [];
  }

  /** Unless the sender is named, it is the player to move who offers. */
  offerDraw(): boolean {
    return this.$send('offerDraw');
  }

  acceptDraw(): boolean {
    return this.$send('acceptDraw');
  }

  declineDraw(): boolean {
    return this.$send('declineDraw');
  }

  /** Unless the sender is named, it is the player to move who claims. */
  claimDraw(): boolean {
    return this.$send('claimDraw');
  }

  /** One step, or one hop of a jump. */
  move(piece: Piece, to: Square): boolean {
    return this.$send('move', { piece, to });
  }

  /** Either player may give up at any time. Unless the sender is named, it is the one to move. */
  resign(): boolean {
    return this.$send('resign');
  }

  private kingPlaces(): readonly string[] {
    return this.squares.map(({ piece }) => (piece?.isKing ? piece.color : ''));
  }

  private timesSeen(toPlay: Color, places: readonly string[]): number {
    return this.earlierPositions.filter((position) => position == `${toPlay}:${places}`).length;
  }

  protected play(piece: Piece, to: Square): void {
    const from = piece.square!;
    const victim = piece.jumps.length > 0 ? piece.victims[piece.jumps.indexOf(to)] : undefined;
    if (this.jumper) this.moves.at(-1)!.addPath(to.number);
    else {
      const path = [from.number, to.number];
      this.$world.create(Move, { game: this, color: this.turn, path, isJump: !!victim, byKing: piece.isKing });
    }

    piece.square = to;
    if (victim) victim.square = null;

    // A piece jumps on while it can, but reaching the far row crowns a man and ends the move.
    const isCrowned = !piece.isKing && to.row == piece.farRow;
    if (isCrowned) piece.isKing = true;
    if (victim && !isCrowned && piece.jumps.length > 0) this.jumper = piece;
    else this.endTurn();
  }

  private endTurn(): void {
    if (this.jumper) this.jumper = null;
    // To move is to decline a draw.
    if (this.drawOffer && this.drawOffer != this.toMove) this.drawOffer = null;
    this.turn = this.turn == Color.Black ? Color.Red : Color.Black;
  }

  protected speaker(): Player {
    return this.players.find((player) => player == this.$world.sender) ?? this.toMove;
  }

  protected whyNotPiece(piece: Piece): string {
    if (!piece.square) return 'That piece has been taken';
    if (piece.color != this.turn) return `That piece is ${piece.color}'s, and ${this.turn} is to move`;
    if (this.jumper) return `A jump remains: the piece on ${this.jumper.square!.number} must go on`;
    if (this.mustJump.length == 0) return 'That piece is blocked';
    const places = this.mustJump.map((other) => other.square!.number).sort((a, b) => a - b);
    return `Jumping is compulsory: the piece on ${places.join(' or ')} must jump`;
  }

  protected whyNotSquare(piece: Piece, to: Square): string {
    const from = piece.square!;
    const distance = Math.abs(to.row - from.row);
    if (to == from) return 'The piece is there already';
    if (to.piece) return `Square ${to.number} is occupied`;
    if (distance != Math.abs(to.column - from.column)) return 'A piece moves along a diagonal';
    if (!piece.isKing && to.row > from.row != (piece.color == Color.Black)) {
      return 'Only a king can move backwards';
    }
    if (distance > 2) return 'A piece steps one square, or jumps one piece at a time';
    if (distance == 2) return 'A piece can jump only over an opposing piece';
    return this.jumper ? 'A jump remains: this piece must go on' : 'Jumping is compulsory';
  }

  addSquare(square: Square): boolean {
    return this.$add('squares', square);
  }

  removeSquare(square: Square): boolean {
    return this.$remove('squares', square);
  }

  /** Adds to `squares` at an index. False if it is there already. */
  addSquareAt(square: Square, index: number): boolean {
    return this.$add('squares', square, { index });
  }

  /** Puts it at an index of `squares`, whether or not it was there. */
  addOrMoveSquareAt(square: Square, index: number): boolean {
    return this.$add('squares', square, { index, move: true });
  }

  addPiece(piece: Piece): boolean {
    return this.$add('pieces', piece);
  }

  removePiece(piece: Piece): boolean {
    return this.$remove('pieces', piece);
  }

  /** Adds to `pieces` at an index. False if it is there already. */
  addPieceAt(piece: Piece, index: number): boolean {
    return this.$add('pieces', piece, { index });
  }

  /** Puts it at an index of `pieces`, whether or not it was there. */
  addOrMovePieceAt(piece: Piece, index: number): boolean {
    return this.$add('pieces', piece, { index, move: true });
  }

  addMove(move: Move): boolean {
    return this.$add('moves', move);
  }

  removeMove(move: Move): boolean {
    return this.$remove('moves', move);
  }

  /** Adds to `moves` at an index. False if it is there already. */
  addMoveAt(move: Move, index: number): boolean {
    return this.$add('moves', move, { index });
  }

  /** Puts it at an index of `moves`, whether or not it was there. */
  addOrMoveMoveAt(move: Move, index: number): boolean {
    return this.$add('moves', move, { index, move: true });
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Game. */
export interface GameInit {
  drawOffer?: Player | null;
  declinedAt?: number;
  layout?: string;
  black?: Player;
  red?: Player;
  squares?: readonly Square[];
  pieces?: readonly Piece[];
  moves?: readonly Move[];
  turn?: Color;
  jumper?: Piece | null;
  resigned?: Player | null;
  ending?: Ending | null;
  room?: CheckersRoom;
}

/** The events of the class Game, each with its arguments. */
export interface GameEvents {
  offerDraw: object;
  acceptDraw: object;
  declineDraw: object;
  claimDraw: object;
  move: { piece: Piece; to: Square };
  resign: object;
}

/** The states of `Game.status`. */
export type GameStatus = 'Playing' | 'Over';

export const gameDefinition: ClassDefinition<Game> = {
  name: 'Game',
  entity: Game,
  source: 'draws.ump:3',
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    {
      name: 'declinedAt',
      type: 'Integer',
      initial: () => -1,
      internal: true,
      source: 'draws.ump:10',
      literal: true,
    },
    {
      name: 'layout',
      type: 'String',
      initial: () => "bbbbbbbbbbbb........rrrrrrrrrrrr",
      immutable: true,
      source: 'game.ump:9',
      literal: true,
    },
    {
      name: 'turn',
      type: { enum: Color, name: 'Color' },
      initial: (): Color => Color.Black,
      source: 'game.ump:27',
      literal: true,
    },
    {
      name: 'ending',
      type: { optional: { enum: Ending, name: 'Ending' } },
      initial: () => null,
      source: 'game.ump:42',
    },
  ],
  ends: [
    { name: 'drawOffer', type: 'Player', min: 0, max: 1, source: 'draws.ump:7' },
    {
      name: 'black',
      type: 'Player',
      min: 1,
      max: 1,
      immutable: true,
      source: 'game.ump:13',
    },
    {
      name: 'red',
      type: 'Player',
      min: 1,
      max: 1,
      immutable: true,
      source: 'game.ump:14',
    },
    {
      name: 'squares',
      type: 'Square',
      min: 32,
      max: 32,
      opposite: 'game',
      composite: true,
      source: 'game.ump:18',
    },
    {
      name: 'pieces',
      type: 'Piece',
      min: 0,
      max: 32,
      opposite: 'game',
      composite: true,
      source: 'game.ump:19',
    },
    {
      name: 'moves',
      type: 'Move',
      min: 0,
      max: Infinity,
      opposite: 'game',
      composite: true,
      source: 'game.ump:20',
    },
    { name: 'jumper', type: 'Piece', min: 0, max: 1, source: 'game.ump:33' },
    { name: 'resigned', type: 'Player', min: 0, max: 1, source: 'game.ump:41' },
    {
      name: 'room',
      type: 'CheckersRoom',
      min: 1,
      max: 1,
      opposite: 'game',
      source: 'room.ump:15',
    },
  ],
  derived: [
    {
      name: 'idleMoves',
      type: { list: { entity: 'Move' } },
      source: 'draws.ump:13',
    },
    {
      name: 'earlierPositions',
      type: { list: 'String' },
      source: 'draws.ump:17',
    },
    { name: 'isThirdTime', type: 'Boolean', source: 'draws.ump:27' },
    { name: 'couldBeThirdTime', type: 'Boolean', source: 'draws.ump:30' },
    {
      name: 'players',
      type: { list: { entity: 'Player' } },
      source: 'game.ump:16',
    },
    {
      name: 'blackPieces',
      type: { list: { entity: 'Piece' } },
      source: 'game.ump:23',
    },
    {
      name: 'redPieces',
      type: { list: { entity: 'Piece' } },
      source: 'game.ump:24',
    },
    { name: 'toMove', type: { entity: 'Player' }, source: 'game.ump:28' },
    { name: 'waiting', type: { entity: 'Player' }, source: 'game.ump:29' },
    { name: 'side', type: { list: { entity: 'Piece' } }, source: 'game.ump:30' },
    {
      name: 'mustJump',
      type: { list: { entity: 'Piece' } },
      source: 'game.ump:36',
    },
    {
      name: 'movable',
      type: { list: { entity: 'Piece' } },
      source: 'game.ump:37',
    },
    {
      name: 'winners',
      type: { list: { entity: 'Player' } },
      source: 'game.ump:45',
    },
  ],
  methods: [
    { name: 'kingPlaces', source: 'draws.ump:75' },
    { name: 'timesSeen', source: 'draws.ump:79' },
    { name: 'play', source: 'game.ump:75' },
    { name: 'endTurn', source: 'game.ump:94' },
    { name: 'speaker', source: 'game.ump:101' },
    { name: 'whyNotPiece', source: 'game.ump:105' },
    { name: 'whyNotSquare', source: 'game.ump:114' },
  ],
  events: [
    { name: 'offerDraw', source: 'draws.ump:43' },
    { name: 'acceptDraw', source: 'draws.ump:48' },
    { name: 'declineDraw', source: 'draws.ump:52' },
    { name: 'claimDraw', source: 'draws.ump:57' },
    {
      name: 'move',
      parameters: [
        { name: 'piece', type: { entity: 'Piece' } },
        { name: 'to', type: { entity: 'Square' } },
      ],
      source: 'game.ump:53',
    },
    { name: 'resign', source: 'game.ump:61' },
  ],
  machines: [{ name: 'status', logic: gameStatusMachine, source: 'game.ump:50' }],
  invariants: [
    {
      source: 'game.ump:10',
      text: '/^[bBrR.]{32}$/.test(layout)',
      holds: (game: Game) => /^[bBrR.]{32}$/.test(game.layout),
      reason: (): string => 'A layout has one of b, B, r, R or a dot for each of 32 squares',
    },
    {
      source: 'game.ump:11',
      text: '!/^.{0,3}r|b.{0,3}$/.test(layout)',
      holds: (game: Game) => !/^.{0,3}r|b.{0,3}$/.test(game.layout),
      reason: (): string => 'A man on the far row would be a king',
    },
    {
      source: 'game.ump:15',
      text: 'black != red',
      holds: (game: Game) => game.black != game.red,
      reason: (): string => 'Checkers needs two players',
    },
  ],
  injections: [
    {
      on: 'create',
      source: 'game.ump:128',
      run(game: Game, proceed: (init: GameInit) => void, init: GameInit) {
        proceed(init);
        for (let number = 1; number <= 32; number++) {
          $lap('game.ump:129');
          const square = game.$world.create(Square, { game: game, number });
          for (const above of game.squares.filter((other) => other.row == square.row - 1)) {
            $lap('game.ump:131');
            if (above.column == square.column - 1) square.northWest = above;
            if (above.column == square.column + 1) square.northEast = above;
          }
          const mark = game.layout[number - 1] ?? '.';
          if (mark == '.') continue;
          const color = mark == 'b' || mark == 'B' ? Color.Black : Color.Red;
          game.$world.create(Piece, { game: game, square, color, isKing: mark == 'B' || mark == 'R' });
        }
      },
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9jaGVja2Vycy9kcmF3cy51bXAiLCIuLi8uLi8uLi9tb2RlbHMvY2hlY2tlcnMvZ2FtZS51bXAiLCIuLi8uLi8uLi9tb2RlbHMvY2hlY2tlcnMvcm9vbS51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL3JlZmVyZWVkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7O0FBRUE7Ozs7QUFJQTs7QUFHQTs7QUNEQTtBQUlBO0FBQ0E7QUFJQTtBQUNBO0FBQ0E7O0FBT0E7O0FBTUE7QUFRQTtBQUNBO0FDM0JBO0FEbUNBOzs7QURyQ0E7QUFBQTs7Ozs7OztBQUlBO0FBQUE7QUFFQTtBQUNBO0FBQ0E7QUFDQTs7Ozs7QUFLQTtBQUFBOzs7O0FBR0E7QUFBQTtBQUVBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7Ozs7QUNwQkE7QUFBQTs7OztBQU9BO0FBQUE7OztBQUNBO0FBQUE7OztBQUlBO0FBQUE7OztBQUNBO0FBQUE7OztBQUNBO0FBQUE7Ozs7QUFNQTtBQUFBOzs7QUFDQTtBQUFBOzs7O0FBUUE7QUFBQTtBQUVBOzs7O0FESkE7QUFBQTs7O0FBS0E7QUFBQTs7O0FBSUE7QUFBQTs7OztBQUtBO0FBQUE7Ozs7QUNKQTtBQUFBOzs7O0FBUUE7QUFBQTs7O0FEY0E7QUFDQTs7O0FBR0E7QUFDQTs7O0FDTEE7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7OztBQUdBO0FBQ0E7OztBQUdBO0FBQ0E7QUFDQTtBQUNBOzs7QUFHQTtBQUNBOztBQUVBO0FBQ0E7OztBQUdBO0FBQ0E7OztBQUdBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOzs7QUFHQTtBQUNBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOztBQUVBO0FBQ0E7QUFDQTs7OztBQTNHQTs7OztBQUFBOzs7OztBQUFBOzs7OztBQUFBOzs7O0FBQ0E7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7QUFBQTs7OztBQUNBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBRWZBOzs7Ozs7O0FIS0E7Ozs7Ozs7Ozs7Ozs7Ozs7QUNpQkE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FBakJBO0FBQUE7Ozs7O0FBQ0E7QUFBQTs7Ozs7QUFJQTtBQUFBOzs7Ozs7O0FBaUhBOztBQUNBOztBQUNBO0FBQ0E7O0FBQ0E7QUFDQTs7QUFFQTtBQUNBO0FBQ0E7QUFDQSJ9
