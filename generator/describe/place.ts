// Places in a model, named as its generated code names them.

import type { SourcePlace } from '../../runtime/refusal.js';
import { sourceName } from '../emit/paths.js';
import type { Model } from '../model.js';
import { positionAt, type Span } from '../source.js';

export type PlaceOf = (span: Span) => SourcePlace;

export function placesIn({ folder }: Model): PlaceOf {
  return ({ source, start }) =>
    `${sourceName(folder, source.path)}:${positionAt(source, start).line}`;
}
