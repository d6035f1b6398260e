// Runs every check on a resolved model.

import { checkUmpleRules } from '../lenient/rules.js';
import type { Context } from '../resolve/context.js';
import { checkAssociations } from './associations.js';
import { checkClaims } from './claims.js';
import { checkClasses } from './classes.js';
import { checkCode } from './code.js';
import { checkConstraints } from './constraints.js';
import { checkDoubts } from './doubts.js';
import { checkMachines } from './machines.js';
import { checkMembers } from './members.js';
import { checkReachability } from './reachability.js';
import { checkRenames } from './renames.js';

export function runChecks(context: Context): void {
  checkClasses(context);
  checkMembers(context);
  checkAssociations(context);
  checkClaims(context);
  checkMachines(context);
  checkRenames(context);
  checkConstraints(context);
  checkCode(context);
  if (context.report.isLenient && !context.report.hasErrors) checkUmpleRules(context);
  // These would mostly be the echo of an error: a misspelt target leaves its state unreachable.
  if (context.report.hasErrors) return;
  checkReachability(context);
  checkDoubts(context);
}
