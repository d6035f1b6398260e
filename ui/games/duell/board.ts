// Draws the board: a grid of squares, and above it the paths, the dice and the targets.

import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { Side, type Die, type Move, type Square } from '../../../generated/duell/index.js';
import { cubeSeenFrom, placedDie } from './die.js';
import type { Hand } from './hand.js';
import {
  centreOf,
  cornerOf,
  EXTENT,
  homeOf,
  spotOf,
  squaresOn,
  squaresOnScreen,
  type Way,
} from './layout.js';
import { routeThrough, statusOf, type Choice, type Scene } from './scene.js';
import { isKeySquare, squareLabel } from './wording.js';

function cell(scene: Scene, hand: Hand, square: Square, isCursor: boolean): TemplateResult {
  const statuses = statusOf(scene, square);
  const names = ['square', ...statuses, ...(isKeySquare(scene, square) ? ['key'] : [])].join(' ');
  return html`<div
    class=${names}
    part=${names}
    role="gridcell"
    tabindex=${isCursor ? 0 : -1}
    data-square=${square.name}
    aria-label=${squareLabel(scene, square, statuses)}
    aria-selected=${statuses.includes('chosen')}
    @click=${() => hand.activate(scene, square)}
    @keydown=${(event: KeyboardEvent) => hand.press(event, scene, square)}
    @pointerdown=${(event: PointerEvent) => hand.grip(event, scene, square)}
  ></div>`;
}

function rows(scene: Scene, hand: Hand, squares: readonly Square[]): TemplateResult[] {
  const { tournament, round, reach, isAtFork } = scene;
  const start = isAtFork ? cornerOf(reach[0]!) : round.keyOf(round.turn)?.square;
  const cursor = hand.cursor?.tournament === tournament ? hand.cursor : (start ?? squares[0]);
  return Array.from({ length: EXTENT.rows }, (_, row) => {
    const own = squares.slice(row * EXTENT.columns, (row + 1) * EXTENT.columns);
    return html`<div class="rank" role="row">
      ${own.map((square) => cell(scene, hand, square, square === cursor))}
    </div>`;
  });
}

function trail(way: Way, kind: string): SVGTemplateResult {
  const points = squaresOn(way).map(centreOf);
  const [x, y] = points[0]!;
  return svg`<g class="trail ${kind}" data-route=${way.route}>
    <polyline points=${points.join(' ')} /><circle cx=${x} cy=${y} r="9" />
  </g>`;
}

function trails(scene: Scene, { aim }: Hand): SVGTemplateResult[] {
  const { round, chosen, reach, isAtFork, hinted } = scene;
  const aimed = reach.filter(({ to }) => isAtFork || to === aim);
  const turning = aim && routeThrough(scene, aim);
  const last = round.moves.at(-1);
  return [
    ...(last && !chosen ? [trail(last, 'past')] : []),
    ...(hinted && !isAtFork ? [trail(hinted, 'advised')] : []),
    ...aimed.map((way) => trail(way, turning && turning !== way ? 'open spurned' : 'open')),
  ];
}

function restingDie(die: Die, square: Square, home: Side): unknown {
  const { top, right } = die;
  return guard([square, top, right, home], () => {
    const pose = { cube: cubeSeenFrom(home, die), offset: [0, 0] as const, lift: 0 };
    return placedDie(die, centreOf(square), pose);
  });
}

/** While a die rolls, the one that it will capture still stands. */
function dice(scene: Scene, squares: readonly Square[], rolling: Move | null): unknown {
  const home = homeOf(scene.tournament);
  const standing = squares.flatMap((square) => {
    const die = square === rolling?.to ? rolling.captured : square.die;
    return die ? [{ die, square }] : [];
  });
  return repeat(
    standing,
    ({ die }) => die,
    ({ die, square }) => {
      const state = die === scene.chosen ? 'chosen' : '';
      return svg`<g class="die ${state}" part="die ${die.side.toLowerCase()}" data-on=${square.name}>
        ${restingDie(die, square, home)}
      </g>`;
    },
  );
}

/** The faces that the routes to a square would leave on top. On a capture they stand aside. */
function marker(square: Square, choices: readonly Choice[]): SVGTemplateResult {
  const [x, y] = centreOf(square);
  // Each number stands on the side from which its route comes.
  const comesFrom = (way: Way): number => centreOf(cornerOf(way) ?? square)[0];
  const sorted = choices.toSorted((a, b) => comesFrom(a) - comesFrom(b));
  const first = x - (choices.length - 1) * 23;
  return svg`<g class=${square.die ? 'marker capture' : 'marker'}>
    ${square.die ? svg`<rect x=${x - 47} y=${y - 47} width="94" height="94" rx="14" />` : nothing}
    ${sorted.map(
      ({ route, top }, place) =>
        svg`<g data-route=${route} transform="translate(${first + place * 46} ${square.die ? y + 27 : y})">
          <circle r="24" /><text dy=".35em">${top}</text>
        </g>`,
    )}
  </g>`;
}

/** A die as it would land, standing on the corner of the route that would leave it so. */
function ghost(choice: Choice, home: Side): SVGTemplateResult {
  const { die, to, route } = choice;
  const [x, y] = centreOf(cornerOf(choice)!);
  const cube = cubeSeenFrom(home, { side: die.side, ...die.facesAfter(to, route) });
  return svg`<g class="ghost" data-route=${route}>
    <rect class="plinth" x=${x - 52} y=${y - 52} width="104" height="104" rx="18" />
    <g transform="translate(${x} ${y}) scale(.86)">
      ${placedDie(die, [0, 0], { cube, offset: [0, 0], lift: 0 })}
    </g>
  </g>`;
}

function markers({ tournament, reach, isAtFork }: Scene): SVGTemplateResult[] {
  const targets = [...new Set(reach.map(({ to }) => to))];
  return [
    ...targets.map((square) =>
      marker(
        square,
        reach.filter(({ to }) => to === square),
      ),
    ),
    ...(isAtFork ? reach.map((choice) => ghost(choice, homeOf(tournament))) : []),
  ];
}

function edge(name: string, texts: readonly (string | number)[]): TemplateResult {
  return html`<div class=${name} aria-hidden="true">
    ${texts.map((text) => html`<i>${text}</i>`)}
  </div>`;
}

export function board(
  scene: Scene,
  hand: Hand,
  rolling: Move | null,
  above: unknown,
): TemplateResult {
  const squares = squaresOnScreen(scene.tournament);
  const isCovered = scene.round.ending !== null && above !== nothing;
  return html`<div class="board" part="board">
    ${edge(
      'rows',
      squares.filter((one) => spotOf(one).column === 0).map(({ row }) => row),
    )}
    <div class="field">
      <div
        class="squares"
        role="grid"
        aria-label=${scene.say('board')}
        aria-describedby="keys"
        ?inert=${isCovered}
        @pointermove=${(event: PointerEvent) => hand.point(event, scene)}
        @pointerup=${(event: PointerEvent) => hand.drop(event, scene)}
        @pointerleave=${() => hand.leave()}
      >
        ${rows(scene, hand, squares)}
      </div>
      <svg class="layers" viewBox="0 0 900 800" aria-hidden="true">
        ${trails(scene, hand)} ${dice(scene, squares, rolling)}
        <g class="rolling"></g>
        ${markers(scene)}
      </svg>
      ${above}
    </div>
    ${edge(
      'columns',
      squares.slice(0, EXTENT.columns).map(({ name }) => name.charAt(0)),
    )}
  </div>`;
}
