// The model that the app's tests run. `fixtures/save-format-1.txt` is a save of it.

export const CLUB = `
class Team {
  name;
  1 <@>- * Player players;
}

class Trial {
  name;
  * -- 1 Team team;
  status { On { finish -> Over; } final Over {} }
}

class Player {
  name;
  lazy nickname;
  status {
    Fit { rest by this else "Players rest by their own choice" -> Resting; }
    Resting { after(60) -> Fit; }
  }
  before delete { requireFit(); }
  private void requireFit() {
    [pre: status == Fit else "Let the player rest"]
  }
}
`;
