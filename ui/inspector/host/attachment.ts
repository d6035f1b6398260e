// The one probe of each inspected world. Two would each move it along a timeline of their own.

import type { World } from 'ruleloom/runtime';
import type { Probe } from '../../../runtime/probe/probe.js';
import { WorldProbe } from '../../../runtime/probe/world-probe.js';

interface Attachment {
  readonly probe: WorldProbe;
  readonly sources: Record<string, string>;
  users: number;
  isTravelling: boolean;
}

const attachments = new WeakMap<World, Attachment>();

/** Whether the step that a subscriber is being told of is only the inspector's time travel. */
export function isTravelling(world: World): boolean {
  return attachments.get(world)?.isTravelling ?? false;
}

function attachmentTo(world: World, name: string): Attachment {
  const sources = {};
  const probe = new WorldProbe(world, { name, origin: 'live', sources });
  const attachment = { probe, sources, users: 0, isTravelling: false };
  const travel = probe.travel;
  const noted: Probe['travel'] = (number) => {
    attachment.isTravelling = true;
    try {
      return travel(number);
    } finally {
      attachment.isTravelling = false;
    }
  };
  Object.assign(probe, { travel: noted });
  return attachment;
}

/** Call `detach` once. */
export function attach(
  world: World,
  name: string,
  sources: Readonly<Record<string, string>> = {},
): { readonly probe: WorldProbe; readonly detach: () => void } {
  const attachment = attachments.get(world) ?? attachmentTo(world, name);
  attachments.set(world, attachment);
  attachment.users++;
  Object.assign(attachment.sources, sources);
  const detach = (): void => {
    if (--attachment.users > 0) return;
    attachments.delete(world);
    attachment.probe.dispose();
  };
  return { probe: attachment.probe, detach };
}
