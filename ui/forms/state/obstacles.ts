// Why an event would be refused, in a user's words where the model gives no reason of its own.

import type { ClassDescription } from '../../../runtime/description/description.js';
import type { Problem } from '../../../runtime/desk/desk.js';
import { stateText } from '../../elements/states.js';
import { WORDS, type Text } from '../words.js';
import { problemText } from './faults.js';

/** What `stateReason` says. */
const WRONG_STATE = /^\S+#\S+ cannot \S+ while it is (\S+(?: and \S+)*)$/;

function plainText(problem: Problem, type: ClassDescription, event: string): Text | null {
  const { kind, message } = problem;
  const machines = type.machines.filter(({ transitions }) =>
    transitions.some((one) => one.event === event),
  );
  if (kind === 'sender' && message.startsWith('by ')) {
    const isCode = machines.some(({ transitions }) =>
      transitions.some(({ by }) => message === `by ${by}`),
    );
    return isCode ? (wording) => wording.say(WORDS.notYours) : null;
  }
  const paths = kind === 'state' ? WRONG_STATE.exec(message)?.[1]?.split(' and ') : undefined;
  if (!paths) return null;
  return (wording) => {
    const states = paths.map((written) => {
      const path = written.split('.');
      const machine = machines.find(({ root }) =>
        root.children.some(({ name }) => name === path[0]),
      );
      return stateText(wording, type.lineage.toReversed(), machine?.name ?? '', path);
    });
    return wording.say(WORDS.notNow, { state: [...new Set(states)].join(', ') });
  };
}

export function obstacleText(problem: Problem, type: ClassDescription, event: string): Text {
  const plain = plainText(problem, type, event);
  return (wording) => {
    const isTranslated = wording.reason(problem.message) !== problem.message;
    return (plain && !isTranslated ? plain : problemText(problem))(wording);
  };
}
