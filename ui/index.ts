// `ruleloom/ui`: binds Lit elements to a model's entities.

export { EntityController } from './elements/entity-controller.js';
