// The leak test for a whole game. Its twin has other roles and other nights, but all that the rules
// tell one viewer is the same: so that viewer must be sent the same bytes.

import { findLeak } from 'ruleloom/runtime';
import { createWorld } from '../../generated/mafia/index.js';
import { perform, phaseOf, playerNamed, recast } from './town.js';

const TURNS = { Bodyguard: 'Bodyguard', Detective: 'Detective', Mafia: 'Mafioso' };

/** The game until the viewer may know everything: they watch, or it is over. */
function whileInTheDark({ steps }, viewer) {
  const end = steps.findIndex(({ line }) => line.event === 'watch' && line.by === viewer);
  return steps.slice(0, end);
}

/** Shuffles the roles that the viewer cannot know. The dead keep their side, which decides the end. */
function otherRoles({ roles, findings }, steps, viewer, chance) {
  const news = steps.flatMap(({ announced }) => announced);
  const isMafioso = (name) => roles[name] === 'Mafioso';
  const wasFoiled = news.some(({ attacked, player }) => attacked && !player);
  const isKnown = (name) =>
    name === viewer ||
    news.some((one) => one.news === 'Eliminated' && one.player === name) ||
    (roles[viewer] === 'Detective' && findings.includes(name)) ||
    (isMafioso(viewer) && (isMafioso(name) || (wasFoiled && roles[name] === 'Bodyguard')));
  const unknown = Object.keys(roles).filter((name) => !isKnown(name));
  const other = { ...roles };
  const shuffle = (names) => {
    const deck = chance.shuffle(names.map((name) => other[name]));
    names.forEach((name, at) => (other[name] = deck[at]));
  };
  shuffle(unknown.filter((name) => !news.some(({ player }) => player === name)));
  shuffle(unknown.filter((name) => other[name] !== 'Mafioso'));
  return other;
}

/** The others' choices in a turn of the night: any that still lead to the same news at dawn. */
function chooseAfresh({ world, town }, me, dawn, chance) {
  const turn = phaseOf(town);
  const knowsTarget = me.role === 'Mafioso' && me.isAlive;
  if (turn === 'Mafia' && knowsTarget) return;
  const isAmong = (names) => (player) => names.includes(player.name);
  for (const player of town.living.filter((one) => one !== me)) {
    let targets = town.living.filter((one) => one !== player || turn === 'Bodyguard');
    if (player.role !== TURNS[turn]) {
      if (chance.int(8) > 0) continue;
    } else if (turn === 'Mafia') {
      targets = targets.filter(isAmong([dawn?.player]));
    } else if (turn === 'Bodyguard') {
      const mustFoil = knowsTarget && dawn?.attacked && !dawn.player;
      targets = targets.filter((one) =>
        mustFoil ? one.name === dawn.attacked : one.name !== dawn?.player,
      );
    }
    if (targets.length > 0) world.as(player, () => town.point(chance.pick(targets), TURNS[turn]));
  }
}

function playTwin(room, me, steps, chance) {
  steps.forEach(({ line, endsPhase }, at) => {
    const turn = phaseOf(room.town);
    if (endsPhase && turn in TURNS) {
      const dawn = steps
        .slice(at)
        .flatMap(({ announced }) => announced)
        .find(({ isDawn }) => isDawn);
      chooseAfresh(room, me, dawn, chance);
    }
    const isPlot = () =>
      turn === 'Mafia' && me.isAlive && me.isAllyOf(playerNamed(room.town, line.by));
    if (line.event !== 'point' || line.by === me.name || isPlot()) perform(room, line);
  });
}

/**
 * `game` is what `judgedGame` gave. `built` is the model to play it in, if not Mafia's own. Without
 * a `viewer`'s name, chance picks one.
 */
export function leakIn(game, { moves = false, built = undefined, viewer = undefined } = {}) {
  const chance = createWorld({ seed: `twin ${game.seed}`, history: 0 }).random;
  viewer ??= chance.pick(Object.keys(game.roles));
  const steps = whileInTheDark(game, viewer);
  const other = otherRoles(game, steps, viewer, chance);
  const play = (roles, watch) => {
    const room = recast(game.snapshot, game.start, roles, built);
    const me = playerNamed(room.town, viewer);
    watch(me);
    if (roles === other) playTwin(room, me, steps, chance);
    else for (const { line } of steps) perform(room, line);
  };
  return {
    leak: findLeak([game.roles, other], play, { moves })?.message ?? null,
    isRecast: Object.keys(other).some((name) => other[name] !== game.roles[name]),
  };
}
