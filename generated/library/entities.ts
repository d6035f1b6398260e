// Ruleloom generated entities.ts from models/library.
// Do not edit it: change the model, and generate again.

// Loads each class after its parent. The classes reach one another through this file.

export { Member, memberDefinition } from './entities/Member.js';
export { Book, bookDefinition } from './entities/Book.js';
export { Loan, loanDefinition } from './entities/Loan.js';
export { Hold, holdDefinition } from './entities/Hold.js';
