// The one door through which `verify/` reaches past the public face. It is no entry of the package.
//
// A verifier must see which transitions a step took, try one candidate at a time, steer chance and
// move among thousands of states by their journals. Programs need none of that, and what is public
// can never change again.

export { triggerText } from './description/statechart.js';
export { labelOf } from './desk/names.js';
export { problemOf } from './desk/problems.js';
export { instanceOf, isEntity } from './entity.js';
export { agendaOf, EMPTY_AGENDA, type RunningTimer } from './machines/agenda.js';
export { domainOf, openBut, transitionsOn, unlessOpen } from './machines/candidates.js';
export { send, takeNow } from './machines/events.js';
export type { Args } from './machines/mailbox.js';
export { unlessRefused } from './machines/options.js';
export type { Position, State, Transition } from './machines/position.js';
export { byDeadline, fireTimer } from './machines/timers.js';
export type { ModelClass } from './model/class.js';
export type { ValueType } from './model/definition.js';
export type { Attribute, Machine, Member, ModelEvent } from './model/members.js';
export { exportRun } from './probe/run-export.js';
export { Session } from './probe/session.js';
export { Budget } from './step/budget.js';
export { evaluate, running } from './step/code.js';
export type { Engine } from './step/engine.js';
export { Runaway } from './step/meter.js';
export { settle } from './step/settle.js';
export { addTap } from './step/taps.js';
export { partnersOf } from './store/ends.js';
export type { Instance } from './store/instance.js';
export { Existence, Firing, Transient, undo, Write, type Entry } from './store/journal.js';
export { Chance } from './values/chance.js';
export { plainValue } from './values/list.js';
export { messageOf } from './values/message.js';
export { isSame } from './values/plain.js';
export { firstDifference, overhear } from './view/leaks.js';
export { hasBy, isForPlayers } from './view/player-events.js';
export { Projection } from './view/projection.js';
export { Sight } from './view/sight.js';
export { engineOf } from './world.js';
