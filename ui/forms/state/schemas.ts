// The zod schema of each type, for values as JSON. Each admits what the generated one does.
// `zod/mini` compiles nothing, so it suits a strict Content-Security-Policy with no setting changed.

import * as z from 'zod/mini';
import type { TypeDescription } from '../../../runtime/description/description.js';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?$/i;

function build(type: TypeDescription): z.ZodMiniType {
  switch (type.kind) {
    case 'String':
      return z.string();
    case 'Character':
      return z.string().check(z.regex(/^.$/su));
    case 'Integer':
    case 'Instant':
    case 'entity':
      return z.int();
    case 'Double':
      return z.number();
    case 'Decimal':
      return z.string().check(z.regex(DECIMAL));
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
      return z.nullable(schemaOf(type.of));
    case 'Unknown':
      return z.unknown();
  }
}

const schemas = new WeakMap<TypeDescription, z.ZodMiniType>();

export function schemaOf(type: TypeDescription): z.ZodMiniType {
  let schema = schemas.get(type);
  if (!schema) schemas.set(type, (schema = build(type)));
  return schema;
}
