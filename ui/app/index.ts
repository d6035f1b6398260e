// The public face of `ui/app/`.

export { AppElement, type OpenedWorld } from './app.js';
export { provideModel } from './registry.js';
export { StorageElement } from './storage-element.js';
