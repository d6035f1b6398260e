// Has the declarations of every entry type-checked, but the server's, which need Node's.

export type * as bots from 'ruleloom/bots';
export type * as client from 'ruleloom/client';
export type * as checkers from 'ruleloom/games/checkers';
export type * as checkersRoom from 'ruleloom/games/checkers/room';
export type * as duell from 'ruleloom/games/duell';
export type * as duellRoom from 'ruleloom/games/duell/room';
export type * as mafia from 'ruleloom/games/mafia';
export type * as mafiaRoom from 'ruleloom/games/mafia/room';
export type * as quoridor from 'ruleloom/games/quoridor';
export type * as quoridorRoom from 'ruleloom/games/quoridor/room';
export type * as workers from 'ruleloom/games/workers';
export type * as generator from 'ruleloom/generator';
export type * as inspect from 'ruleloom/inspect';
export type * as lobby from 'ruleloom/lobby';
export type * as runtime from 'ruleloom/runtime';
export type * as ui from 'ruleloom/ui';
export type * as register from 'ruleloom/ui/register';
export type * as verify from 'ruleloom/verify';
