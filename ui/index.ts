// `ruleloom/ui`: the elements' classes, and what binds other elements to a world. It registers nothing.

export * from './app/index.js';
export { entityContext, labelsContext, senderContext, worldContext } from './base/context.js';
export { register } from './base/element.js';
export type { RefusalNotice } from './base/events.js';
export type { Labels, LabelValues } from './base/labels.js';
export { StatechartElement } from './diagram/statechart.js';
export { BoardElement } from './elements/board/board.js';
export type { BoardMove } from './elements/board/moves.js';
export { EntityController } from './elements/entity-controller.js';
export { RefusalElement } from './elements/refusal.js';
export { StateElement } from './elements/state.js';
export type { Column } from './elements/table/columns.js';
export { TableElement, type TableSelection } from './elements/table/table.js';
export { UndoElement } from './elements/undo.js';
export { WhenElement } from './elements/when.js';
export { WorldElement } from './elements/world.js';
export * from './forms/index.js';
