// Runs every check on a resolved model.

import type { Context } from '../resolve/context.js';
import { checkAssociations } from './associations.js';
import { checkClaims } from './claims.js';
import { checkClasses } from './classes.js';
import { checkCode } from './code.js';
import { checkMachines } from './machines.js';
import { checkMembers } from './members.js';
import { checkRenames } from './renames.js';

export function runChecks(context: Context): void {
  checkClasses(context);
  checkMembers(context);
  checkAssociations(context);
  checkClaims(context);
  checkMachines(context);
  checkRenames(context);
  checkCode(context);
}
