// Lets a link such as `/checkers/?opponent=computer&strength=hard&side=red` choose the opponent.

import type { ReactiveElement } from 'lit';

const SETTINGS = ['opponent', 'strength', 'side'];

export async function followOpponentLink(element: ReactiveElement): Promise<void> {
  const address = new URL(location.href);
  const given = SETTINGS.filter((name) => address.searchParams.has(name));
  if (given.length === 0) return;
  // By then the element has read the last choice, which the link's replaces.
  await element.updateComplete;
  for (const name of given) {
    Reflect.set(element, name, address.searchParams.get(name));
    address.searchParams.delete(name);
  }
  // A reload keeps what the player has chosen since, and not what the link said.
  history.replaceState(history.state, '', address);
}
