// The public elements of `ui/forms/`.

export { EventElement, type SentByUser } from './event.js';
export { FormElement, type SavedEntity } from './form.js';
