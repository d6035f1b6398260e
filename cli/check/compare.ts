// Tries stored data under a model, just as a program or a server would open it, and keeps nothing.

import { Game, isRoom, type GeneratedModule } from '../../rooms/server/game.js';
import { faultInRoot } from '../../rooms/server/opening.js';
import { foldLog } from '../../rooms/server/store/format.js';
import { importRun, parseRun } from '../../runtime/probe/run-import.js';
import { fitsAsItIs, RunMigrator } from '../../runtime/probe/run-migrate.js';
import { readEnvelope, tryRestore } from '../../runtime/snapshot/restore.js';
import type { Engine } from '../../runtime/step/engine.js';
import { messageOf } from '../../runtime/values/message.js';
import { engineOf } from '../../runtime/world.js';
import { Findings, type Comparison } from './findings.js';
import { nameOf, readStored } from './stored.js';

function compareRun(text: string, engine: Engine, findings: Findings): void {
  const { start, moments } = parseRun(text);
  const first = readEnvelope(start.snapshot);
  if (!fitsAsItIs(engine.classes, first)) {
    const migrator = new RunMigrator(engine.classes, first, moments);
    findings.addTrial(migrator.attempt(start.time), 'the start');
    for (const [index, moment] of moments.entries()) {
      if (!('patch' in moment)) continue;
      findings.addTrial(migrator.attempt(moment.time, moment.patch), `moment ${index + 1}`);
    }
  }
  if (findings.opens) importRun(text, engine, () => {}).world.dispose();
}

async function compareRooms(
  address: string,
  generated: GeneratedModule,
  findings: Findings,
): Promise<Comparison['rooms']> {
  const { name } = generated.model;
  if (!isRoom(generated.model)) throw new Error(`It holds rooms, and ${name} has no Room.`);
  const game = new Game(name, generated);
  const { readRooms } = await import('../../rooms/server/store/address.js');
  const store = await readRooms(address);
  try {
    const records = await store.list();
    const games = new Set(records.map((record) => record.game));
    let compared = 0;
    for (const { code, game: hostedAs } of records) {
      const place = `room ${code}`;
      const log = await store.load(code);
      let isOurs = games.size === 1 || hostedAs === name;
      try {
        const room = log && foldLog(log);
        // A server may host a model under another name.
        isOurs ||= room?.world.model.name === name;
        if (!room || !isOurs) continue;
        const trial = tryRestore(game.classes, room.world, {});
        findings.addTrial(trial, place);
        const isWhole = !trial.failure && trial.losses.groups.length === 0;
        const fault = isWhole && faultInRoot(game, trial.world, room.root);
        if (fault) findings.addFault(`${fault}.`, place);
      } catch (error) {
        if (isOurs) findings.addFault(messageOf(error), place);
      }
      if (isOurs) compared++;
    }
    return { compared, others: records.length - compared };
  } finally {
    await store.close();
  }
}

export async function compare(generated: GeneratedModule, source: string): Promise<Comparison> {
  const engine = engineOf(generated.model.createWorld());
  const findings = new Findings();
  let kind: Comparison['kind'] = null;
  let rooms: Comparison['rooms'];
  try {
    const stored = readStored(source);
    kind = stored.kind;
    if (stored.kind === 'rooms') rooms = await compareRooms(source, generated, findings);
    else if (stored.kind === 'run') compareRun(stored.text, engine, findings);
    else findings.addTrial(tryRestore(engine.classes, stored.snapshot, {}));
  } catch (error) {
    findings.addFault(messageOf(error));
  }
  return { against: nameOf(source), kind, rooms, ...findings.summary };
}
