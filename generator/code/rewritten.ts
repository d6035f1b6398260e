// Text that has been rewritten, and still knows where each part of it came from.

/** Text, and for each of its characters the offset in the original that it came from. */
export class Rewritten {
  text = '';
  readonly origins: number[] = [];

  copy(text: string, origin: number): void {
    for (let index = 0; index < text.length; index++) this.origins.push(origin + index);
    this.text += text;
  }

  insert(text: string, origin: number): void {
    for (let index = 0; index < text.length; index++) this.origins.push(origin);
    this.text += text;
  }
}

export function unchanged(text: string): Rewritten {
  const result = new Rewritten();
  result.copy(text, 0);
  return result;
}
