// The rule that the front page shows. A test holds each of its lines against Quoridor's model.

export const SAMPLE = `Playing {
  placeWall(Tile tile in wallSites …)
    by toMove else "It is not your turn"
    [toMove.stock.length > 0
      else "You have no walls left"]
    / { … };

  when(winners.length > 0) -> Over;
}`;
