// Why `ruleloom serve` cannot start.

/** Its message is all that the user needs to see. */
export class StartFault extends Error {}
