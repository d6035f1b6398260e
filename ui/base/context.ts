// What `<rl-world>`, or any provider of `@lit/context`, hands down to the elements within it.

import { createContext } from '@lit/context';
import type { Entity, World } from 'ruleloom/runtime';
import type { Labels } from './labels.js';

// The keys are text, so that two copies of this module understand each other.
export const worldContext = createContext<World | null>('ruleloom/world');
/** The entity that an element is about, unless it is given its own. */
export const entityContext = createContext<Entity | null>('ruleloom/entity');
/** Who sends the events. */
export const senderContext = createContext<Entity | null>('ruleloom/sender');
export const labelsContext = createContext<Labels | null>('ruleloom/labels');
