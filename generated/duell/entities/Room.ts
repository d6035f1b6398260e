// Ruleloom generated entities/Room.ts from models/duell.
// Do not edit it: change the model, and generate again.

import type { Entity } from 'ruleloom/runtime';

/**
 * The server creates one object of the class that `isA Room`, from the room's settings, and alone
 * sends it these events:
 *
 * - `join(String name)`, for a newcomer. The object that it creates is that connection's player.
 *   If it is refused, the newcomer is turned away with the reason.
 * - `leave(Player player)`, if the class has it, when a player leaves for good.
 * - `presence(Player player, Boolean online)`, if the class has it, when a player's connection
 *   comes or goes.
 *
 * Players can send only the events that have a `by`, so give these none. A room whose `isPublic`
 * attribute is true is listed for anyone to join. If it has a list `playedByServer`, the server
 * makes the moves of the players in it, each at its `strength` if it has one.
 */
export interface Room extends Entity {
}
