// Removes, keeps and renames a trait's machines and their parts.

import { capitalised } from '../english.js';
import type { Behaviour, Draft } from '../resolve/drafts.js';
import type { Member, Name, TransitionDeclaration } from '../syntax/tree.js';
import { lineNamed, linesWithin, type DraftMachine, type Line } from './drafts.js';
import { transitionsOf, triggersWithin } from './select-in-machines.js';
import type { Selection } from './selection.js';
import { isOwn, type NewName, type Word } from './words.js';

const HISTORY = /\.H(Star)?$/;

class MachineAdjuster {
  readonly #selection: Selection;
  readonly #root: Draft;
  readonly #remaining = new Set<Draft>();
  readonly #events = new Map<string, string>();

  constructor(selection: Selection, root: Draft) {
    this.#selection = selection;
    this.#root = root;
    this.#noteRemaining(root);
    for (const trigger of triggersWithin(root)) {
      const newName = selection.renamingOf(trigger)?.newName;
      if (!newName) continue;
      this.#events.set(trigger.name.text, newName.text);
      selection.renamedCalls.set(trigger.name.text, newName.text);
    }
  }

  adjusted(line: Line = [this.#root]): Draft {
    const state = line.at(-1)!;
    const kept = this.#selection.remaining(transitionsOf(state));
    const behaviours = state.behaviours.flatMap((behaviour): Behaviour[] => {
      if (behaviour.kind === 'refuse')
        return [{ ...behaviour, event: this.#event(behaviour.event) }];
      if (behaviour.kind !== 'transition') return [behaviour];
      return kept.includes(behaviour) ? this.#transition(line, behaviour) : [];
    });
    const regions = state.regions
      .map((region) => region.filter((child) => this.#remaining.has(child)))
      .filter((region) => region.length > 0);
    this.#checkNames(regions.flat());
    return {
      ...state,
      name: { ...state.name, text: newNameOf(this.#selection, state) },
      behaviours,
      regions: regions.map((region) => region.map((child) => this.adjusted([...line, child]))),
    };
  }

  #noteRemaining(state: Draft): void {
    this.#remaining.add(state);
    for (const region of this.#selection.remaining(state.regions)) {
      // The first state stays, since without it the others could not be reached.
      const children = new Set([region[0]!, ...this.#selection.remaining(region)]);
      for (const child of children) this.#noteRemaining(child);
    }
  }

  #checkNames(siblings: readonly Draft[]): void {
    for (const state of siblings) {
      const operator = this.#selection.renamingOf(state);
      const name = operator?.newName?.text;
      const rival = siblings.find(
        (other) => other !== state && newNameOf(this.#selection, other) === name,
      );
      if (rival)
        this.#selection.refuse('renamed-to-taken', operator!, { name: name!, first: rival.name });
    }
  }

  #event(name: Name): Name {
    return { ...name, text: this.#events.get(name.text) ?? name.text };
  }

  /** Umple keeps the event of a transition whose target is gone, so Java code may still call it. */
  #eventOnly(transition: TransitionDeclaration): TransitionDeclaration[] {
    const { trigger } = transition;
    if (!this.#selection.isLenient || trigger.kind !== 'event') return [];
    const never = { ...trigger.name, code: { ...trigger.name, text: 'false' }, reason: null };
    return [{ ...transition, guards: [never], action: [], target: null }];
  }

  /** It never fires, if its target is gone. */
  #transition(from: Line, transition: TransitionDeclaration): TransitionDeclaration[] {
    let { trigger, target } = transition;
    if (trigger.kind === 'event') trigger = { ...trigger, name: this.#event(trigger.name) };
    const written = target?.text.replace(HISTORY, '') ?? '';
    const line = target && lineNamed(from, written);
    if (target && line) {
      if (!this.#remaining.has(line.at(-1)!)) return this.#eventOnly({ ...transition, trigger });
      const names = line.map((state) => newNameOf(this.#selection, state));
      const path = names.slice(-written.split('.').length).join('.');
      target = { ...target, text: path + target.text.slice(written.length) };
    }
    return [{ ...transition, trigger, target }];
  }
}

function newNameOf(selection: Selection, state: Draft): string {
  return (selection.renamingOf(state)?.newName ?? state.name).text;
}

/** A machine that is to stand within a state comes back with that state's path as its name. */
export function adjustMachines(
  selection: Selection,
  machines: readonly DraftMachine[],
): DraftMachine[] {
  const remaining = selection.remaining(machines.map(({ root }) => root));
  return machines
    .filter(({ root }) => remaining.includes(root))
    .map(({ head, root }) => ({ head, root: new MachineAdjuster(selection, root).adjusted() }));
}

function namesDeclaredBy(member: Member): string[] {
  if (member.kind === 'enum') return member.values.map(({ name }) => name.text);
  if (member.kind === 'association') return member.right.role ? [member.right.role.text] : [];
  return member.kind === 'attribute' ? [member.name.text] : [];
}

/** What the trait's code must now call its machines, their states and their accessors. */
export function newNamesInCode(
  selection: Selection,
  machines: readonly DraftMachine[],
  others: readonly Member[],
): NewName {
  const members = new Map<string, string>();
  const states = new Map<string, string | undefined>();
  const qualifiers = new Set<string>();
  const enumName = (names: readonly string[]): string =>
    names.flatMap((name) => name.split('.').map(capitalised)).join('');
  for (const line of machines.flatMap(({ root }) => linesWithin([root]))) {
    const before = line.map(({ name }) => name.text);
    const after = line.map((state) => newNameOf(selection, state));
    const [name, newName] = [before.at(-1)!, after.at(-1)!];
    qualifiers.add(name).add(enumName(before));
    if (line.at(-1)!.regions.length > 0) {
      members.set(`get${enumName(before)}`, `get${enumName(after)}`);
    }
    if (line.length > 1) {
      // Where two states shared a name and no longer do, the code may mean either.
      states.set(name, !states.has(name) || states.get(name) === newName ? newName : undefined);
      continue;
    }
    const machine = newName.split('.')[0]!;
    members.set(name, machine);
    members.set(capitalised(name), capitalised(machine));
    members.set(`set${capitalised(name)}`, `set${capitalised(machine)}`);
    members.set(`get${capitalised(name)}FullName`, `get${capitalised(machine)}FullName`);
  }
  // Apart from a comparison with its machine, a state's name yields to a member's or an enum value's.
  const taken = new Set(others.flatMap(namesDeclaredBy));
  const machineNames = machines.map(({ root }) => root.name.text);
  const mayBeState = ({ text, qualifier, isCalled, comparedWith }: Word): boolean => {
    if (qualifier !== null) return !isCalled && qualifiers.has(qualifier);
    return !isCalled && (!taken.has(text) || machineNames.includes(comparedWith ?? ''));
  };
  return (word) => {
    const name =
      (isOwn(word) ? members.get(word.text) : undefined) ??
      (mayBeState(word) ? states.get(word.text) : undefined);
    return name === word.text ? undefined : name;
  };
}
