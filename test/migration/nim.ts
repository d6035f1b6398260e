// A small hosted game, and two later versions of it.

export const NIM = `
use lib:room.ump;
class Nim {
  isA Room;
  Integer sticks = 5;
  Integer turns = 0;
  1 <@>- * Player players;
  0..1 -> * Player winners;
  phase {
    Waiting {
      join(String name) / { $world.create(Player, { name, nim: this }); };
      when(players.length == 2) -> Playing;
    }
    Playing {
      take(Integer count in [1, 2]) by players[turns % 2] / { sticks -= count; turns++; };
      pause by players -> Resting;
      when(sticks <= 0) / { addWinner(players[(turns - 1) % 2]!); } -> Over;
      Early { when(sticks < 5) -> Late; }
      Late {}
    }
    Resting { after(60) -> Playing.H; }
    end Over {}
  }
}
class Player { name; motto = "Onward"; }`;

export const RENAMED = NIM.replaceAll('sticks', 'matches')
  .replace('Integer matches', 'Integer matches was sticks')
  .replaceAll('Player', 'Rival')
  .replace('class Rival', 'class Rival was Player')
  .replaceAll('Playing', 'Racing')
  .replace('Racing {', 'Racing was Playing {');

export const WITHOUT_MOTTO = NIM.replace('motto = "Onward";', '');
