// Gives ids to the entities that are new to a viewer.
//
// The order in which entities were made may follow a secret, as when roles are dealt. So unless its
// class has nothing to do with one, an entity's turn comes by where the viewer meets it, or else by
// its looks, or else by lot.

import type { Instance } from '../store/instance.js';
import type { Aliases } from './aliases.js';
import { byLot } from './lots.js';
import { Picture } from './picture.js';
import { isMadeInTheOpen } from './secrets.js';
import type { Sight } from './sight.js';
import type { ViewEntity } from './view.js';

/** In the order of their looks. */
function lookalikes(views: readonly (readonly [Instance, ViewEntity])[]): Instance[][] {
  const groups = new Map<string, Instance[]>();
  for (const [instance, view] of views) {
    const looks = JSON.stringify({ ...view, id: 0 });
    const group = groups.get(looks);
    if (group) group.push(instance);
    else groups.set(looks, [instance]);
  }
  return [...groups.keys()].sort().map((looks) => groups.get(looks)!);
}

/** Those that look the same, and that nothing in the view points out, such as a hidden deck's cards. */
export function twinsAmong(
  shown: ReadonlyMap<Instance, ViewEntity>,
  mentioned: ReadonlySet<Instance>,
): Instance[][] {
  const anonymous: [Instance, ViewEntity][] = [];
  shown.forEach((view, instance) => {
    const standsOut = view.options ?? (mentioned.has(instance) || isMadeInTheOpen(instance));
    if (!standsOut) anonymous.push([instance, view]);
  });
  return lookalikes(anonymous).filter(({ length }) => length > 1);
}

export function nameNewcomers(viewer: Instance, sight: Sight, aliases: Aliases): void {
  const all = viewer.engine.extents.everything();
  const waiting = new Set(all.filter((one) => !aliases.idOf(one) && sight.sees(one)));
  if (waiting.size === 0) return;
  const name = (instance: Instance): boolean => {
    if (!waiting.delete(instance)) return false;
    aliases.add(instance);
    return true;
  };
  const explore = (from: Instance[]): void => {
    for (const instance of from) {
      if (waiting.size === 0) return;
      if (!sight.sees(instance)) continue;
      for (const end of instance.type.ends) {
        const partners = sight.partners(instance, end) ?? [];
        if (!sight.seesOrder(end, partners)) continue;
        for (const partner of partners) if (name(partner)) from.push(partner);
      }
    }
  };

  for (const instance of waiting) if (isMadeInTheOpen(instance)) name(instance);
  // The oldest entity, if it is one of a kind, is the root: from there, players are met in order.
  const [root] = all;
  const isRoot =
    root?.type.visible.length === 0 && !all.some((one, at) => at > 0 && one.type === root.type);
  if (isRoot) name(root);
  explore([...aliases.known]);
  if (name(viewer)) explore([viewer]);

  const picture = new Picture(sight, aliases);
  const groups = lookalikes([...waiting].map((one) => [one, picture.of(one)]));
  // One that stands out may lead to some that do not.
  for (const group of groups.sort((a, b) => Number(a.length > 1) - Number(b.length > 1))) {
    for (const instance of byLot(group)) if (name(instance)) explore([instance]);
  }
}
