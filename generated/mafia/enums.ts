// Ruleloom generated enums.ts from models/mafia.
// Do not edit it: change the model, and generate again.

export const Ending = {
  CitizensWin: 'CitizensWin',
  MafiaWins: 'MafiaWins',
  Abandoned: 'Abandoned',
} as const;
export type Ending = keyof typeof Ending;

export const News = {
  Eliminated: 'Eliminated',
  TiedVote: 'TiedVote',
  NoVotes: 'NoVotes',
  Murdered: 'Murdered',
  QuietNight: 'QuietNight',
  Departed: 'Departed',
} as const;
export type News = keyof typeof News;

export const Role = {
  Citizen: 'Citizen',
  Mafioso: 'Mafioso',
  Detective: 'Detective',
  Bodyguard: 'Bodyguard',
} as const;
export type Role = keyof typeof Role;

export const Strength = { Easy: 'Easy', Medium: 'Medium', Hard: 'Hard' } as const;
export type Strength = keyof typeof Strength;
