// Invented townsfolk for computer players to act out. There are more than a room has seats.

export interface Character {
  readonly name: string;
  readonly occupation: string;
  readonly description: string;
}

const TOWNSFOLK: readonly (readonly [string, string, string])[] = [
  ['Ada Quill', 'Postmistress', 'Swears that the envelopes arrive already open.'],
  ['Barnaby Crumb', 'Baker', 'Is up at three each night, and has never seen a thing.'],
  ['Cora Wick', 'Lighthouse keeper', 'Tends the lamp, forty miles from the sea.'],
  ['Doctor Fennel', 'Vet', 'Prescribes oats, whoever the patient is.'],
  ['Edgar Plumb', 'Undertaker', 'Sizes people up while shaking their hand.'],
  ['Flora Thistle', 'Florist', 'Has the wreaths ready a little too early.'],
  ['Gus Tumbler', 'Locksmith', 'Never knocks.'],
  ['Hattie Brim', 'Milliner', 'Keeps everything under her hat.'],
  ['Ivo Tock', 'Clockmaker', 'Has an alibi for every minute, and none of them agree.'],
  ['Juno Marsh', 'Ferry pilot', 'Counts her passengers on, but not off.'],
  ['Kit Sparrow', 'Chimney sweep', 'Hears a great deal on the way down.'],
  ['Lady Pell', 'Widow', 'Five times over, and bearing up well.'],
  ['Milo Strop', 'Barber', 'Asks his questions with the razor in his hand.'],
  ['Nell Tankard', 'Innkeeper', 'Forgets no debt, and waters no drink but yours.'],
  ['Otto Brass', 'Bandleader', 'Carries a violin case, and plays the tuba.'],
  ['Prudence Ledger', 'Bank clerk', 'Has just bought a third boat.'],
  ['Quentin Moth', 'Librarian', 'Knows who borrowed the book on poisons.'],
  ['Rosa Vane', 'Fortune teller', 'Saw all this coming, and came anyway.'],
  ['Silas Comb', 'Beekeeper', 'Tells the bees everything.'],
  ['Tilda Chalk', 'Schoolteacher', 'Will wait until the culprit owns up.'],
  ['Ulric Stump', 'Retired colonel', 'Nobody has found out of which army.'],
  ['Vera Inkwell', 'Reporter', "Has written tomorrow's headline already."],
  ['Wally Perch', 'Angler', 'Has not told the truth since the big pike.'],
  ['Zelda Gloss', 'Actress', 'Faints on request.'],
];

export const CHARACTERS: readonly Character[] = TOWNSFOLK.map(
  ([name, occupation, description]) => ({ name, occupation, description }),
);
