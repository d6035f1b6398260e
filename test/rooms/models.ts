// The small models that the tests of rooms host.

/** Turns, a move that anyone may make at any time, secrets, chance, timers and a way to fail. */
export const PARLOUR = `
use lib:room.ump;

class Parlour {
  isA Room;
  Integer seats = 4;
  Boolean isPublic = false;
  Double roundSeconds = 60;
  Integer rake editable [false else "The house sets the rake"] = 0;
  internal Integer pot = 0;
  internal String history = "";
  autounique number;
  1 <@>- * Guest guests;
  * -> 0..1 Guest toMove;
  [seats > 0 else "A parlour needs a seat"]

  phase {
    Gathering {
      join(String name)
        [guests.length < seats else "All \${seats} seats are taken"]
        / { $world.create(Guest, { name, parlour: this }); };
      leave(Guest guest) / { guest.delete(); };
      start by guests / { toMove = guests[0]; } -> Playing;
    }
    Playing {
      join(String name) refuse "The game has begun";
      leave(Guest guest) refuse "Stay until the end";
      pass by toMove else "It is not your turn"
        / { toMove = guests[(guests.indexOf(toMove!) + 1) % guests.length]; };
      after(roundSeconds) / { history += "late "; } -> Cooling;
    }
    Cooling { after(10) / { history += "over "; } -> Over; }
    Over {}
  }
  house {
    Open {
      presence(Guest guest, Boolean online) / { guest.online = online; };
      add(Integer amount) by guests [amount > 0 else "Add something"] / { pot += amount; };
      expel(Guest guest) by guests / { guest.delete(); };
      stumble(Integer steps) by guests / { pot += steps; throw new Error("the cellar key is 4711"); };
      rig / { pot = 999; };
      demolish by guests -> Final;
    }
  }
}

class Guest {
  name;
  Boolean online = false;
  String secret visible [$viewer == this] = "";
  1 owner <@>- * Card cards;
  hand {
    Holding {
      confide(String text) by this / { secret = text; };
      draw by this / { $world.create(Card, { owner: this, value: $world.random.int(1000000) }); };
      show(Card card in cards) by this / { card.isShown = !card.isShown; };
      give(Card card in cards, Guest to) by this / { card.owner = to; };
      burn(Card card in cards) by this / { card.delete(); };
    }
  }
}

class Card {
  Integer value;
  Boolean isShown = false;
  visible [isShown || $viewer == owner];
}
`;

/** The least that can be hosted. */
export const PORCH = `
use lib:room.ump;

class Porch {
  isA Room;
  Integer knocks = 0;
  1 <@>- * Caller callers;
  door {
    Open {
      join(String who) / { $world.create(Caller, { name: who, porch: this }); };
      knock by callers / { knocks++; };
      shut by callers -> Shut;
    }
    Shut {}
  }
}
class Caller { name; }
`;

/** Its reasons for turning people away read a secret that only the first keeper knows. */
export const VAULT = `
use lib:room.ump;

class Vault {
  isA Room;
  Integer pin visible [$viewer == keepers[0]] = 4711;
  1 <@>- * Keeper keepers;
  door {
    Open {
      join(String name)
        [keepers.every((one) => one.name != name) else "\${name} is one of the \${keepers.length} here"]
        [keepers.length < 2 || name.length > 6 else "Go away, and forget \${pin}"]
        / { $world.create(Keeper, { name, vault: this }); };
      leave(Keeper keeper) refuse "You know \${pin}";
    }
  }
}
class Keeper { name; [name.length <= 6 else "\${name} is too long"] }
`;

/** Whoever takes the last stone wins. `secret` is put into the class of players. */
export const nim = (secret = '') => `
use lib:computers.ump;

class Nim {
  isA Room, LobbyWithComputers;
  Integer minPlayers = { 2 }
  Integer maxPlayers = { 3 }
  Integer size = 10;
  internal Integer stones = 0;
  internal Integer turns = 0;
  internal Integer style = 0;
  0..1 -> 0..1 Player winner;
  Optional<Player> toMove = { members[turns % members.length] ?? null }
  List<Player> winners = { winner ? [winner] : [] }
  Boolean isOver = { winner != null }

  phase {
    Lobby { restyle by members / { style++; }; }
    Playing {
      take(Integer count in [1, 2, 3].filter((one) => one <= stones)) by toMove else "It is not your turn"
        / { stones -= count; if (stones == 0) winner = toMove; turns++; };
      resign by members / { winner = members.find((one) => one != $sender) ?? null; };
      cheer by host / { style++; };
    }
  }

  protected void beginGame() { stones = size; turns = 0; }
  protected void clearGame() { winner = null; }
}

class Player { isA Guest, MaybeComputer; name; ${secret} }
`;
