// Where the user is in an app, and what each page is drawn from.

import { html, type TemplateResult } from 'lit';
import type { Entity, World } from 'ruleloom/runtime';
import type {
  ClassDescription,
  ModelDescription,
} from '../../../runtime/description/description.js';
import type { Desk, Values } from '../../../runtime/desk/desk.js';
import { creationLock } from '../../../runtime/desk/locks.js';
import { entitiesOf, refOf } from '../../../runtime/desk/names.js';
import { engineOf } from '../../../runtime/world.js';
import { refText, type Label, type Wording } from '../../base/labels.js';
import { kindsOf } from '../../forms/state/sheet.js';
import { nounOf } from '../../forms/words.js';
import { WORDS } from '../words.js';

export type Page =
  | { readonly kind: 'home' }
  /** It remembers its table's settings, for when the user comes back. */
  | { readonly kind: 'list'; readonly class: string; filter?: string | null; sort?: string | null }
  | { readonly kind: 'create'; readonly class: string; readonly values?: Values }
  | { readonly kind: 'details' | 'edit'; readonly class: string; readonly id: number };

export interface Scene {
  readonly world: World;
  readonly desk: Desk;
  readonly model: ModelDescription;
  readonly wording: Wording;
  readonly locale: string | undefined;
  readonly sender: Entity | null;
  /** Opens a page, from which Back returns. */
  go(page: Page): void;
  /** Opens a page in the place of this one. */
  swap(page: Page): void;
  back(): void;
  /** Confirms what was done to an entity. */
  tell(label: Label, entity: Entity): void;
  /** Goes back past the pages of entities that are gone, and says why. */
  leave(label: Label, name: string): void;
  askToDelete(entity: Entity): void;
}

/** The classes that get a list. */
export function listedClasses(model: ModelDescription, wording: Wording): ClassDescription[] {
  return model.classes
    .filter(({ name, kind }) => kind !== 'interface' && kindsOf(model, name).length > 0)
    .sort((a, b) => wording.name(a.name).localeCompare(wording.name(b.name)));
}

export function countOf({ world, locale }: Scene, className: string): string {
  return entitiesOf(world, className).length.toLocaleString(locale);
}

/** Why only the model makes entities of just this class; null if a user may. */
export function lockOn({ world }: Scene, className: string): string | null {
  const type = engineOf(world).classes.byName.get(className);
  return type ? creationLock(type) : null;
}

/** False if each of its kinds is locked, or is a singleton that exists. */
export function canCreate(scene: Scene, className: string): boolean {
  return kindsOf(scene.model, className).some(
    ({ name, isSingleton }) =>
      lockOn(scene, name) === null && (!isSingleton || entitiesOf(scene.world, name).length === 0),
  );
}

export function newText({ wording }: Scene, className: string): string {
  return wording.say(WORDS.new, { class: nounOf(wording, className) });
}

export function detailsOf(entity: Entity): Page {
  return { kind: 'details', class: entity.$class, id: entity.$id };
}

export function titleOf(wording: Wording, entity: Entity): string {
  return refText(wording, refOf(entity));
}

/** It takes the focus when the page opens, so that screen readers say where the user is. */
export function heading(text: string): TemplateResult {
  return html`<h3 id="heading" part="heading" tabindex="-1">${text}</h3>`;
}
