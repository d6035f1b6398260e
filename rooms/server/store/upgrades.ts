// Tells which upgrades a database's tables still need.

/** Each of `upgrades` takes the format up by one. It throws for a format that is beyond them. */
export function pendingUpgrades(upgrades: readonly string[], format: number): string[] {
  if (format <= upgrades.length) return upgrades.slice(format);
  throw new Error(
    `its format is ${format}, from a newer Ruleloom. This one reads ${upgrades.length}`,
  );
}
