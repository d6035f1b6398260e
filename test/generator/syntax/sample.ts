// A model that uses most of the language. It need only parse.

export const sample = `namespace harbour.ferries;
use lib:room.ump, Tolls;
import { tide, type Level } from './tides.js';
generate Java "../out";

// Where a ferry may be.
enum Side { North, South was Lower }

trait Named<T isA Comparable = Ferry> {
  unique name;
  Boolean precedes(T other);
}

/** A boat on a fixed route. */
class Ferry was Boat {
  isA Vessel, Named<T = Ferry, -precedes(Ferry)>;
  key { name }
  lazy immutable Date launched;
  Integer capacity visible [$viewer == captain] = 40; // People, not cars.
  String[] calls = { "north", "south" };
  List<Passenger> children = { passengers.filter((p) => p.age < 12) }
  1 <@>- 0..40 Passenger passengers sorted { age };
  0..1 self sister;
  [capacity > 0 else "A capacity of \${String(capacity).padStart(2, "0")} is too small"]
  [model: isA Vessel]

  Integer free(Integer spare) {
    [pre: spare >= 0]
    const label = \`{\${name.replace(/[}']/g, '')}\`;
    return capacity - passengers.length - spare;
  }

  before setCapacity, !get* Java { check('{'); }

  queued status {
    Docked {
      entry / { open(); }
      board(Passenger p in waiting else "Not in the queue") by captain [free(0) > 0] / { add(p); };
      leave [tide() > 2] -> Sailing.H;
      land refuse "It is already docked";
    }
    Sailing {
      Steering { after(1.5 * 60) -> Steering; }
      ||
      Serving { do { await serve(); } }
      when(distance <= 0) -> Docked;
      sink -> / { alarm(); } Lost;
    }
    end Lost {}
  }
}

associationClass Ticket {
  * Passenger;
  * Ferry;
  Decimal price;
}

association {
  1 Harbour home -- * Ferry;
}

mixset Tolls {
  class Ferry { Decimal toll = 0; }
}
`;
