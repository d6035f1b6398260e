// Has the declarations of every entry type-checked.

export type * as generator from 'ruleloom/generator';
export type * as quoridor from 'ruleloom/games/quoridor';
export type * as runtime from 'ruleloom/runtime';
export type * as ui from 'ruleloom/ui';
