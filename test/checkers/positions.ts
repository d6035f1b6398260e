// Composed positions for the tests.

/** From `{ b: [9], R: [14, 15] }`: the squares of men (`b`, `r`) and of kings (`B`, `R`). */
export function position(pieces, turn = 'Black') {
  const marks = Array(32).fill('.');
  for (const [mark, numbers] of Object.entries(pieces))
    for (const n of numbers) marks[n - 1] = mark;
  return { layout: marks.join(''), turn };
}

/** Black must play 9x18x27, and may not move the man on 4. */
export const CHAIN = position({ b: [4, 9], r: [14, 23, 29] });

/** Black's 22x31 crowns a man and takes Red's last piece. */
export const LAST_PIECE = position({ b: [22], r: [26] });
