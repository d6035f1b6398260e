// What was thrown, in words.

import { describe } from './types.js';

export function messageOf(error: unknown): string {
  if (error instanceof Error) return error.message;
  return typeof error === 'string' ? error : describe(error);
}
