// Ruleloom generated entities.ts from models/mafia.
// Do not edit it: change the model, and generate again.

// Loads each class after its parent. The classes reach one another through this file.

export { Town, townDefinition } from './entities/Town.js';
export { Player, playerDefinition } from './entities/Player.js';
export { Announcement, announcementDefinition } from './entities/Announcement.js';
export { Finding, findingDefinition } from './entities/Finding.js';
export { Persona, personaDefinition } from './entities/Persona.js';
