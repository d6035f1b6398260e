// Sorts the lists that each step makes, which are mostly very short.

/** Up to this length, insertion is over before `sort` has set itself up. */
const SHORT = 8;

export function sortInPlace<Item>(items: Item[], compare: (a: Item, b: Item) => number): void {
  if (items.length > SHORT) return void items.sort(compare);
  for (let next = 1; next < items.length; next++) {
    const item = items[next]!;
    let place = next;
    for (; place > 0 && compare(items[place - 1]!, item) > 0; place--) {
      items[place] = items[place - 1]!;
    }
    items[place] = item;
  }
}
