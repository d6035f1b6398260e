// A model in several files, in a folder whose name has a space.

export const SHOP = {
  'models/lib/priced.ump': `// Whatever is sold.
trait Priced {
  // In cents.
  Integer price = 0;
  Boolean isFree = { price == 0 }
}
`,
  'models/fair/fair.ump': 'use lib:priced.ump;\nclass Ride { isA Priced; [price < 500] }\n',
  'models/my shop/tax.ts': `/** With the tax on top. */
export function taxed(price: number): number {
  return price * 1.2;
}
`,
  'models/my shop/goods.ump': `use lib:priced.ump;
import { taxed } from './tax.js';

enum Colour { Red, Green }

// A thing on a shelf.
class Item {
  isA Priced;
  name;
  Colour colour = Red;
  Double gross = { taxed(price) }
  status { Stocked { sell -> Sold; } Sold {} }
}

class Service { isA Priced; name; }
`,
  'models/my shop/order.ump': `class Order {
  0..1 -- * Item lines;
  * -> 1 Clerk clerk;
  status {
    Open {
      // Puts one more in.
      add(Item item) by clerk
        [item.status == Stocked else "\${item.name} is sold, and \${lines.length} are in"]
        / { addLine(item); item.sell(); };
      pay [lines.every((line) => line.colour != Colour.Green || line.price > 0)] -> Closed.Paid;
    }
    Closed { Paid { ship -> Sold; } Sold {} }
  }
  Boolean isDone = { status == Closed }
}

class Clerk {
  name;
  void hire(String name) { $world.create(Service, { name, price: 5 }); }
}

class Order { status.Closed { add refuse "Too late"; } }
`,
};
