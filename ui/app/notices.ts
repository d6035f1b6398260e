// What an app says when its storage is in trouble, and before a deletion takes others with it.

import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Entity } from 'ruleloom/runtime';
import type { Label, Wording } from '../base/labels.js';
import { titleOf } from './pages/page.js';
import { LARGEST_MEGABYTES, type OfferedFile } from './storage/file.js';
import type { Trouble } from './storage/keeper.js';
import type { Keeping } from './storage/keeping.js';
import { WORDS } from './words.js';

const NAMED_VICTIMS = 3;

/** A line of the model means nothing to the app's user. */
function withoutPlace(reason: string): string {
  return reason.replace(/ \([^()]+\.ump:\d+\)(?=\.?$)/, '');
}

function reasonList(reasons: readonly string[], wording: Wording): unknown {
  if (reasons.length === 0) return nothing;
  return html`<ul>
    ${reasons.map((reason) => html`<li>${withoutPlace(wording.reason(reason))}</li>`)}
  </ul>`;
}

function troubleNotice(keeping: Keeping, trouble: Trouble, wording: Wording): TemplateResult {
  const button = (label: Label, act: () => void, kind = ''): TemplateResult =>
    html`<button class=${kind} @click=${act}>${wording.say(label)}</button>`;
  const download = (label: Label): TemplateResult => button(label, () => keeping.download());
  const { keeper } = keeping;

  if (trouble.kind === 'unopened') {
    const { kind, reasons, fitsInPart } = trouble.obstacle;
    return html`<div class="trouble unopened" part="notice" role="alert">
      <h2>${wording.say(WORDS.unopened)}</h2>
      <p>${wording.say(WORDS[kind])}</p>
      ${reasonList(reasons, wording)}
      <p>${wording.say(WORDS.untouched)}</p>
      <div class="buttons">
        ${fitsInPart ? button(WORDS.keepWhatFits, () => keeper?.recover('what fits'), 'primary') : nothing}
        ${download(WORDS.download)} ${button(WORDS.openFile, () => void keeping.upload())}
        ${button(WORDS.startAfresh, () => keeper?.recover('afresh'))}
      </div>
    </div>`;
  }
  const reason = trouble.kind === 'unsaved' ? trouble.reason : null;
  const label = reason === null ? WORDS[trouble.kind] : WORDS.unsavable;
  return html`<div class="trouble" part="notice" role="alert">
    <p>${wording.say(label, { reason: reason ?? '' })}</p>
    <div class="buttons">
      ${
        trouble.kind === 'conflict'
          ? [
              button(WORDS.keepMine, () => keeper?.settle('mine')),
              button(WORDS.takeTheirs, () => keeper?.settle('theirs')),
            ]
          : nothing
      }
      ${reason === null ? download(WORDS.downloadData) : nothing}
    </div>
  </div>`;
}

function showModal(dialog: Element | undefined): void {
  queueMicrotask(() => {
    if (dialog?.isConnected) (dialog as HTMLDialogElement).showModal();
  });
}

/** The way out of the browser's storage, and back in. */
export function fileButtons(keeping: Keeping, wording: Wording): TemplateResult {
  return html`<div class="buttons files" part="files">
    <button class="quiet" @click=${() => keeping.download()}>
      ${wording.say(WORDS.downloadData)}
    </button>
    <button class="quiet" @click=${() => void keeping.upload()}>
      ${wording.say(WORDS.openFile)}
    </button>
  </div>`;
}

/** Asks before a file replaces the data, or says why it cannot. */
function fileDialog(
  keeping: Keeping,
  { name, obstacle }: OfferedFile,
  wording: Wording,
): TemplateResult {
  const unfit = obstacle?.kind === 'unfit' ? obstacle : null;
  const canOpen = !obstacle || !!unfit?.fitsInPart;
  const why = obstacle && WORDS[obstacle.kind === 'damaged' ? 'notASave' : obstacle.kind];
  return html`<dialog
    part="dialog"
    aria-labelledby="question"
    ${ref(showModal)}
    @close=${({ target }: Event) => keeping.answer((target as HTMLDialogElement).returnValue === 'open')}
  >
    <h3 id="question">${wording.say(canOpen ? WORDS.replace : WORDS.badFile, { name })}</h3>
    ${why ? html`<p>${wording.say(why, { megabytes: LARGEST_MEGABYTES })}</p>` : nothing}
    ${reasonList(obstacle?.reasons ?? [], wording)}
    <form method="dialog" class="buttons">
      <button>${wording.say(WORDS.cancel)}</button>
      ${canOpen ? html`<button class="danger" value="open">${wording.say(unfit ? WORDS.keepWhatFits : WORDS.replaceIt)}</button>` : nothing}
    </form>
  </dialog>`;
}

/** Whatever storage has to tell or ask the user. */
export function storageNotices(keeping: Keeping, wording: Wording): unknown {
  const { keeper, offer } = keeping;
  return [
    keeper?.trouble ? troubleNotice(keeping, keeper.trouble, wording) : nothing,
    offer ? fileDialog(keeping, offer, wording) : nothing,
  ];
}

export function cascadeDialog(
  entity: Entity,
  cascade: ReadonlyMap<string, readonly Entity[]>,
  wording: Wording,
  answer: (isConfirmed: boolean) => void,
): TemplateResult {
  const line = ([className, victims]: [string, readonly Entity[]]): TemplateResult => {
    const names = victims.slice(0, NAMED_VICTIMS).map((one) => titleOf(wording, one));
    const text = [...names, ...(victims.length > names.length ? ['…'] : [])].join(', ');
    return html`<li>
      ${wording.name(className)} × ${victims.length} <span class="faint">${text}</span>
    </li>`;
  };
  return html`<dialog
    part="dialog"
    aria-labelledby="question"
    ${ref(showModal)}
    @close=${({ target }: Event) => answer((target as HTMLDialogElement).returnValue === 'delete')}
  >
    <h3 id="question">${wording.say(WORDS.confirm, { name: titleOf(wording, entity) })}</h3>
    <p>${wording.say(WORDS.cascade)}</p>
    <ul>
      ${[...cascade].map(line)}
    </ul>
    <form method="dialog" class="buttons">
      <button>${wording.say(WORDS.cancel)}</button>
      <button class="danger" value="delete">${wording.say(WORDS.delete)}</button>
    </form>
  </dialog>`;
}
