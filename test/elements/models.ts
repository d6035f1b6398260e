// The models that the elements' tests share. They are one, so that they are generated once.

export const MODEL = `
enum Genre { Poetry, Novel, ScienceFiction }

class Shelf {
  name;
  0..1 -- * Book;
  List<Book> lent = { books.filter((book) => book.reader !== null) }
}

class Reader { name; }

class Book {
  title;
  Integer pages = 100;
  Genre genre = Genre.Novel;
  Decimal price = 5;
  Boolean signed = false;
  * -> 0..1 Reader reader;
  Integer sheets = { Math.ceil(pages / 2) }
  [pages > 0 else "A book needs pages"]

  status {
    OnShelf { lend -> OnLoan; }
    OnLoan {
      giveBack -> OnShelf;
      OnTime { after(90) -> Overdue; }
      Overdue {}
    }
  }
}

class Lamp {
  power { Off { flip -> On; } On { flip -> Off; } }
  bulb { Good { burn -> Blown; } Blown {} }
}

class Kettle {
  Integer ticks = 0;
  heat { Warming { afterEvery(1) / { ticks++; }; } }
}

class Bid {
  status {
    Open {
      after(9 days) -> Lapsed;
      Fresh { after(1 day) / {}; after(2 days) -> Stale; }
      Stale {}
    }
    Lapsed {}
  }
}

// A move is one cell.
class Noughts {
  1 -- * Box boxes;
  next = "X";
  play {
    Open {
      mark(Box box) [box.sign == "" else "That box is taken"]
        / { box.sign = next; next = next == "X" ? "O" : "X"; };
    }
  }
}
class Box { Integer row; Integer column; sign = ""; }

// A move is a piece, a square, and on the last rank what the piece becomes.
enum Figure { Pawn, Queen, Knight }
class Side { name; }
class Race {
  1 -- * Square;
  * -> 1 Side toMove;
  play {
    Open {
      move(Runner runner, Square to in runner.reach else "It cannot reach that square",
           Figure becomes in to.rank == 4 ? [Figure.Queen, Figure.Knight] : [runner.figure])
        by toMove else "It is not your turn"
        [runner.side == toMove else "That piece is not yours"]
        / { runner.square = to; runner.figure = becomes; };
    }
  }
}
class Square { file; Integer rank; }
class Runner {
  Figure figure = Figure.Pawn;
  * -> 1 Side side;
  0..1 runner -- 1 Square square;
  String symbol = { ({ Pawn: '♙', Queen: '♕', Knight: '♘' })[figure] }
  List<Square> reach = {
    square.race.squares.filter((one) => one.file == square.file && one.rank == square.rank + 1 && !one.runner)
  }
  life { Alive { hop(Square to in reach else "Too far to hop") / { square = to; }; } }
}

// A move is a cell, a cell, and a route between them if there are two.
class Maze {
  1 -- * Spot;
  lazy String way;
  play {
    Open {
      walk(Spot from, Spot to, List<Spot> via in routes(from, to) else "No route leads there")
        [from.isOccupied else "Nobody stands there"]
        / { from.isOccupied = false; to.isOccupied = true; way = via.map((one) => one.column + one.row).join(); };
    }
  }
  List<List<Spot>> routes(Spot from, Spot to) {
    return spots.filter((one) => from !== to && from.touches(one) && to.touches(one)).map((one) => [one]);
  }
}
class Spot {
  column;
  Integer row;
  Boolean isOccupied = false;
  Boolean touches(Spot other) {
    return Math.abs(row - other.row) + Math.abs(column.charCodeAt(0) - other.column.charCodeAt(0)) == 1;
  }
}
`;

/** Functions that fill worlds, for a page whose model's exports are `m`. */
export const SETUPS = `
function library(count, options) {
  const world = m.createWorld(options);
  world.transact(() => {
    const shelf = world.create(m.Shelf, { name: 'Fiction' });
    for (let n = 1; n <= count; n++) {
      world.create(m.Book, { title: 'Book ' + n, pages: 1 + ((n * 7919) % 997), shelf });
    }
  });
  world.clearHistory();
  return world;
}

function noughts() {
  const world = m.createWorld();
  const game = world.create(m.Noughts);
  for (let n = 0; n < 9; n++) {
    world.create(m.Box, { row: 1 + Math.floor(n / 3), column: 1 + (n % 3), noughts: game });
  }
  return world;
}

function race() {
  const world = m.createWorld();
  const [white, black] = ['White', 'Black'].map((name) => world.create(m.Side, { name }));
  const game = world.create(m.Race, { toMove: white });
  const sides = { a1: white, b3: white, c1: black, d1: white, d2: black };
  for (const file of 'abcd') {
    for (const rank of [1, 2, 3, 4]) {
      const square = world.create(m.Square, { file, rank, race: game });
      if (sides[file + rank]) world.create(m.Runner, { square, side: sides[file + rank] });
    }
  }
  return world;
}

function maze() {
  const world = m.createWorld();
  const game = world.create(m.Maze);
  for (const [column, row] of ['a1', 'a2', 'b1', 'b2', 'c1']) {
    world.create(m.Spot, { column, row: +row, maze: game, isOccupied: column + row === 'a1' });
  }
  return world;
}
`;
