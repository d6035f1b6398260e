// The zod schema of each type, for values as JSON. Each admits what the generated one does.
// None is a `z.object`, since making one tries `new Function`, which a strict policy reports.

import * as z from 'zod';
import type { TypeDescription } from '../../../runtime/description/description.js';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?$/i;

function build(type: TypeDescription): z.ZodType {
  switch (type.kind) {
    case 'String':
      return z.string();
    case 'Character':
      return z.string().regex(/^.$/su);
    case 'Integer':
    case 'Instant':
    case 'entity':
      return z.int();
    case 'Double':
      return z.number();
    case 'Decimal':
      return z.string().regex(DECIMAL);
    case 'Boolean':
      return z.boolean();
    case 'Date':
      return z.iso.date();
    case 'Time':
      return z.iso.time();
    case 'enum':
      return z.enum(type.values);
    case 'list':
      return z.array(schemaOf(type.of));
    case 'optional':
      return schemaOf(type.of).nullable();
    case 'Unknown':
      return z.unknown();
  }
}

const schemas = new WeakMap<TypeDescription, z.ZodType>();

export function schemaOf(type: TypeDescription): z.ZodType {
  let schema = schemas.get(type);
  if (!schema) schemas.set(type, (schema = build(type)));
  return schema;
}
