// Animates moves, captures and crowning from the world's steps, so that every client sees them.

import type { Step } from 'ruleloom/runtime';
import { Piece, Square, type Player } from '../../../generated/checkers/index.js';
import { isStill } from '../parts/motion.js';
import { placeOf, type Place } from './scene.js';

const HOP_MS = 260;
const TAKE_MS = 320;
const CROWN_MS = 520;

/** What has happened to a piece since the last drawing. */
interface Journey {
  /** Where it was, and each square that it has stood on since. */
  readonly trail: (Square | null)[];
  wasCrowned: boolean;
  /** The player has carried it to its square already. */
  readonly wasCarried: boolean;
}

function translation({ row, column }: Place): string {
  return `${column * 100}% ${row * 100}%`;
}

function slide(element: Element, places: readonly Place[]): void {
  const frames = places.flatMap((from, index): Keyframe[] => {
    const landing = { translate: translation(from), scale: 1, zIndex: 2, easing: 'ease-in' };
    const to = places[index + 1];
    if (!to) return [landing];
    const translate = `${(from.column + to.column) * 50}% ${(from.row + to.row) * 50}%`;
    const scale = Math.abs(from.row - to.row) > 1 ? 1.28 : 1.06;
    return [landing, { translate, scale, zIndex: 2, easing: 'ease-out' }];
  });
  element.animate(frames, { id: 'move', duration: HOP_MS * (places.length - 1) });
}

/** A taken piece is drawn nowhere, so the frames say where it stood. */
function take(element: Element, place: Place): void {
  const there = { translate: translation(place), visibility: 'visible' };
  element.animate([{ ...there }, { ...there, scale: 0.4, opacity: 0 }], {
    id: 'take',
    duration: TAKE_MS,
    delay: HOP_MS / 2,
    easing: 'ease-in',
    fill: 'backwards',
  });
}

function crown(element: Element, delay: number): void {
  const frames = [
    { scale: 3, opacity: 0, rotate: '-20deg' },
    { scale: 0.85, opacity: 1, rotate: '0deg', offset: 0.65 },
    { scale: 1, opacity: 1, rotate: '0deg' },
  ];
  element
    .querySelector('.crown')
    ?.animate(frames, { id: 'crown', duration: CROWN_MS, delay, fill: 'backwards' });
}

export class Motion {
  readonly #journeys = new Map<Piece, Journey>();

  note({ changes }: Step, carried: Piece | undefined): void {
    const created = new Set(changes.flatMap((one) => (one.kind === 'create' ? one.entity : [])));
    for (const change of changes) {
      const { entity: piece } = change;
      if (change.kind !== 'set' || !(piece instanceof Piece) || created.has(piece)) continue;
      const journey = this.#journeys.get(piece) ?? {
        trail: [],
        wasCrowned: false,
        wasCarried: piece === carried,
      };
      this.#journeys.set(piece, journey);
      if (change.member === 'isKing') journey.wasCrowned = change.to === true;
      if (change.member !== 'square') continue;
      const { from, to } = change;
      if (journey.trail.length === 0) journey.trail.push(from instanceof Square ? from : null);
      if (to instanceof Square) journey.trail.push(to);
    }
  }

  /** Call it once the pieces have been drawn where they now are. */
  play(root: ShadowRoot, view: Window | null, viewer: Player | null): void {
    const journeys = [...this.#journeys];
    this.#journeys.clear();
    if (!view || isStill(root.host, view)) return;
    for (const [piece, { trail, wasCrowned, wasCarried }] of journeys) {
      const element = root.querySelector(`.piece[data-id="${piece.$id}"]`);
      if (!element || piece.$deleted) continue;
      const places = trail.flatMap((square) => (square ? placeOf(square, viewer) : []));
      const hops = wasCarried ? 0 : Math.max(places.length - 1, 0);
      const last = places.at(-1);
      if (!piece.square && last) take(element, last);
      else if (trail[0] === null) element.animate({ opacity: [0, 1] }, TAKE_MS);
      else if (hops > 0) slide(element, places);
      if (wasCrowned) crown(element, hops * HOP_MS);
    }
  }
}
