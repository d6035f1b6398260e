// What can be wrong with state machines.

import type { Span } from '../../source.js';
import { error, warning } from '../message.js';
import { didYouMean, place, type Misspelt } from '../wording.js';

export const machineMessages = {
  'empty-machine': warning<{ name: string }>(
    ({ name }) => `The state machine \`${name}\` has no states, so nothing is generated for it.`,
    ({ name }) => `Give it some: \`${name} { Open { close -> Closed; } Closed {} }\`.`,
  ),
  'unknown-machine': error<Misspelt>(
    ({ name }) => `There is no standalone state machine called \`${name}\`.`,
    didYouMean('Declare it outside any class: `statemachine Name { … }`.'),
  ),
  'machine-cycle': error<{ name: string }>(
    ({ name }) => `The state machine \`${name}\` reuses itself.`,
    'Remove one `as` from the circle.',
  ),
  'unknown-state': error<Misspelt & { machine: string }>(
    ({ name, machine }) => `The machine \`${machine}\` has no state called \`${name}\`.`,
    didYouMean('Declare the state, even if it is empty: `Name {}`.'),
  ),
  'ambiguous-state': error<{ name: string; paths: readonly string[] }>(
    ({ name }) => `Several states are called \`${name}\`.`,
    ({ paths }) => `Say which: ${paths.map((path) => `\`${path}\``).join(' or ')}.`,
  ),
  'history-without-substates': error<{ name: string }>(
    ({ name }) => `\`${name}\` is no state with substates, so it has no history.`,
    'Write `.H` or `.HStar` after the name of a state that holds others.',
  ),
  'different-signature': error<{ first: string; at: Span }>(
    ({ first, at }) => `These parameters differ from \`${first}\`, at ${place(at)}.`,
    'Use the same types of parameters in each place, or another name.',
  ),
  'event-only-refused': warning<Misspelt>(
    ({ name }) => `No transition takes \`${name}\`, so it is refused in every state.`,
    didYouMean('Add a transition for it, or remove this line.'),
  ),
  'by-without-event': error(
    'Nobody sends this transition, so it cannot have a `by`.',
    'Remove the `by`, or give the transition an event.',
  ),
  'domain-outside-event': error(
    "Only an event's argument can have a domain.",
    'Open the body with a precondition instead: `[pre: values.includes(x)]`.',
  ),
  'inner-transition-wins': warning<{ event: string; inner: string; outer: string }>(
    ({ event, inner, outer }) =>
      `Both \`${inner}\` and \`${outer}\` around it take \`${event}\`. The inner transition wins here, while in Umple the outer one does.`,
    'If the outer one should win, remove this one or give it a guard.',
  ),
  'shadowed-transition': warning<{ state: string }>(
    ({ state }) => `This transition never fires: an earlier one of \`${state}\` always does.`,
    'Give the earlier one a guard, put this one first, or remove a reused one with `-`.',
  ),
  'earlier-region-wins': warning<{ event: string; state: string }>(
    ({ event, state }) =>
      `This transition leaves its region, so it does not fire when \`${state}\`, in an earlier region, moves on the same \`${event}\`. In Umple both would.`,
    'Put this region first, or give one of the two another event.',
  ),
  'nothing-to-remove': warning<{ state: string }>(
    ({ state }) => `\`${state}\` has nothing like this to remove.`,
    'Write the same state, or the same event and guards, as the machine that is being changed.',
  ),
  'unspecified-in-pool': warning(
    'In this state no event waits in the pool, since `unspecified` takes them all.',
    'Remove `unspecified`, or make the machine `queued`.',
  ),

  'unreachable-state': warning<{ name: string }>(
    ({ name }) => `Nothing leads to \`${name}\` from where the machine starts.`,
    'Add a transition to it, or remove it. A machine starts in its first state.',
  ),
  'nothing-to-queue': warning<{ name: string; delivery: string }>(
    ({ name, delivery }) => `\`${name}\` has no events, so \`${delivery}\` changes nothing.`,
    ({ delivery }) => `Remove \`${delivery}\`, or add a transition with an event.`,
  ),
  'leaving-final-state': warning<{ name: string }>(
    ({ name }) =>
      `Entering \`${name}\` deletes the object, so this event cannot be sent to it afterwards.`,
    'Remove the transition, or remove `final` to keep the object.',
  ),
  'state-named-history': warning<{ name: string }>(
    ({ name }) =>
      `\`${name}\` also stands for a state's history, so a reader cannot tell which a target means.`,
    'Give the state another name.',
  ),
  'state-named-final': warning(
    'A state called `Final` deletes the object that enters it.',
    'Write `final Final` if you mean that. Otherwise give it another name.',
  ),
  'starts-in-final': warning(
    'This machine starts in `Final`, which deletes each object as soon as it is created.',
    'Give the state another name, or put another state first.',
  ),
};
