// Composes the machines of a class or trait with those of the same name that its traits bring.

import type { Context } from '../resolve/context.js';
import type { Behaviour, Draft } from '../resolve/drafts.js';
import { lastPart } from '../resolve/gather.js';
import type { MachineDeclaration, Member } from '../syntax/tree.js';
import { gapAt, type Brought } from './adjust.js';
import { joinBehaviours } from './behaviours.js';
import { declarationOf, draftOf, joinHeads, linesWithin, type DraftMachine } from './drafts.js';
import { groupedBy } from './identity.js';
import { findPath, similarPath } from './paths.js';

function isMachine(member: Member): member is MachineDeclaration {
  return member.kind === 'machine';
}

class Composer {
  readonly #context: Context;
  readonly #owner: string;
  /** The owner's `event From -> To;` whose source is a state of a trait, by that state's name. */
  readonly #standalone = new Map<string, Behaviour[]>();

  constructor(context: Context, owner: string) {
    this.#context = context;
    this.#owner = owner;
  }

  machine(own: DraftMachine | undefined, brought: readonly DraftMachine[]): DraftMachine {
    const theirs = brought.map(({ root }) => root);
    if (own) this.#takeStandalone(own.root, theirs);
    let root = this.state(own?.root, theirs);
    const all = own ? [own, ...brought] : brought;
    // As in Umple, machines that start differently become the regions of one state.
    if (root.regions.length > 1 && all.every((one) => one.root.regions.length <= 1)) {
      root = { ...root, regions: [[{ ...root, doc: null, behaviours: [] }]] };
    }
    return { head: joinHeads(all.map(({ head }) => head)), root };
  }

  state(own: Draft | undefined, brought: readonly Draft[]): Draft {
    const all = own ? [own, ...brought] : brought;
    const { report } = this.#context;
    const state = all[0]!.name.text;
    const regions = this.regions(own, brought);
    const [first, second] = regions.map(([initial]) => initial!.name);
    if (first && second && all.every((one) => one.regions.length <= 1)) {
      const names = { first: first.text, second: second.text };
      report.add('different-initial-states', first, { owner: this.#owner, state, ...names });
    }
    const ours = [...(own?.behaviours ?? []), ...(this.#standalone.get(state) ?? [])];
    this.#standalone.delete(state);
    const theirs = brought.map(({ behaviours }) => behaviours);
    return {
      ...all[0]!,
      doc: all.find(({ doc }) => doc !== null)?.doc ?? null,
      was: all.find(({ was }) => was)?.was,
      ending: all.find(({ ending }) => ending !== null)?.ending ?? null,
      isReopened: all.every(({ isReopened }) => isReopened),
      behaviours: joinBehaviours({ report, owner: this.#owner, state }, ours, theirs),
      regions,
    };
  }

  /** Regions with the same first state are one, and so are their states with the same name. */
  regions(own: Draft | undefined, brought: readonly Draft[]): Draft[][] {
    const ours = new Set(own?.regions.flat());
    const all = [...(own?.regions ?? []), ...brought.flatMap(({ regions }) => regions)];
    // A state that is only reopened has no say in how a region starts.
    const reopened = all.flat().filter(({ isReopened }) => isReopened);
    const declared = all
      .map((region) => region.filter(({ isReopened }) => !isReopened))
      .filter((region) => region.length > 0);
    const [first = [], ...others] = groupedBy(declared, ([initial]) => initial!.name.text).map(
      (alike) => alike.flat(),
    );
    for (const state of reopened) {
      const isHome = (region: Draft[]): boolean =>
        region.some(({ name }) => name.text === state.name.text);
      ([first, ...others].find(isHome) ?? first).push(state);
    }
    return [first, ...others]
      .filter((region) => region.length > 0)
      .map((region) =>
        groupedBy(region, ({ name }) => name.text).map((states) =>
          this.state(
            states.find((state) => ours.has(state)),
            states.filter((state) => !ours.has(state)),
          ),
        ),
      );
  }

  #takeStandalone(own: Draft, brought: readonly Draft[]): void {
    const states = brought.flatMap((root) => linesWithin([root]).slice(1));
    own.behaviours = own.behaviours.filter((behaviour) => {
      if (behaviour.kind !== 'transition' || !behaviour.from) return true;
      const name = lastPart(behaviour.from.text);
      if (!states.some((line) => line.at(-1)!.name.text === name)) return true;
      const moved = { ...behaviour, from: null };
      this.#standalone.set(name, [...(this.#standalone.get(name) ?? []), moved]);
      return false;
    });
  }
}

/** The machines that take the place of those in `own` with their names. */
export function composeMachines(
  context: Context,
  owner: string,
  own: readonly Member[],
  brought: readonly Brought[],
  isTrait: boolean,
): Member[] {
  const composer = new Composer(context, owner);
  const offered = brought.flatMap(({ members }) => members.filter(isMachine));
  const ours = own.filter(isMachine);
  // A class's other machines stay as written, since they may extend those of its parent.
  const names = [...(isTrait ? ours : []), ...offered].map(({ name }) => name.text.split('.')[0]!);
  const machines = [...new Set(names)].flatMap((name) => {
    const parts = ours.filter((part) => part.name.text === name);
    const theirs = offered.filter((machine) => machine.name.text === name);
    if (parts.length + theirs.length === 0) return [];
    const drafts = theirs.map((machine) => draftOf(context, [machine]));
    return [composer.machine(parts[0] && draftOf(context, parts), drafts)];
  });

  const roots = machines.map(({ root }) => root);
  const gaps: Member[] = [];
  for (const { use, members } of brought) {
    for (const machine of members.filter(isMachine)) {
      const name = machine.name.text;
      if (!name.includes('.')) continue;
      const state = findPath(roots, name.split('.'))?.line.at(-1);
      const { root } = draftOf(context, [machine]);
      if (state) {
        state.regions = composer.regions(state, [root]);
        state.behaviours.push(...root.behaviours);
        continue;
      }
      const known = [...roots, ...ours.map((part) => draftOf(context, [part]).root)];
      const at = use.adjustments.find((one) => one.kind !== 'bind' && one.newName?.text === name);
      const similar = similarPath(known, name.split('.'));
      context.report.add('unknown-host-state', at ?? use, { owner, name, similar });
      gaps.push(gapAt(use));
    }
  }
  return [...machines.map(declarationOf), ...gaps];
}
