// What passes between a worker of bots and the thread that asks them.

import type { ChooseOptions } from '../bot.js';
import type { PortableMove, PortablePosition } from '../portable.js';

export interface Question {
  readonly kind: 'choose';
  readonly id: number;
  readonly bot: string;
  readonly position: PortablePosition;
  readonly options: Omit<ChooseOptions, 'signal'>;
}

export type Request = Question | { readonly kind: 'cancel'; readonly id: number };

/** Each question gets one answer, a cancelled one too. */
export type Reply =
  | { readonly kind: 'ready' }
  | { readonly kind: 'move'; readonly id: number; readonly move: PortableMove | null }
  | { readonly kind: 'error'; readonly id: number; readonly error: Error };
