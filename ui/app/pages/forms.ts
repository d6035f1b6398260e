// The pages that create and edit.

import { html, type TemplateResult } from 'lit';
import type { Entity } from 'ruleloom/runtime';
import type { DoneEvent } from '../../forms/desk-form.js';
import { WORDS } from '../words.js';
import { detailsOf, heading, newText, titleOf, type Page, type Scene } from './page.js';

export function createPage(scene: Scene, page: Page & { kind: 'create' }): TemplateResult {
  const done = ({ detail }: DoneEvent): void => {
    const entity = scene.world.get(detail.verdict.created[0]!);
    // One that was added to another's list is seen there.
    if (entity && !page.values) scene.swap(detailsOf(entity));
    else scene.back();
    if (entity) scene.tell(WORDS.created, entity);
  };
  return html`${heading(newText(scene, page.class))}
    <rl-create-form
      part="form"
      exportparts="field, label, input, message"
      .desk=${scene.desk}
      .className=${page.class}
      .values=${page.values}
      .by=${scene.sender?.$id ?? null}
      @rl-done=${done}
      @rl-cancel=${() => scene.back()}
    ></rl-create-form>`;
}

export function editPage(scene: Scene, entity: Entity): TemplateResult {
  const { wording } = scene;
  const done = (): void => {
    scene.back();
    scene.tell(WORDS.saved, entity);
  };
  return html`${heading(wording.say(WORDS.editing, { name: titleOf(wording, entity) }))}
    <rl-edit-form
      part="form"
      exportparts="field, label, input, message"
      .desk=${scene.desk}
      .entityId=${entity.$id}
      .by=${scene.sender?.$id ?? null}
      @rl-done=${done}
      @rl-cancel=${() => scene.back()}
    ></rl-edit-form>`;
}
