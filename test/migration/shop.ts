// Three versions of one model. The second and third each add a migration.

import { SimulatedClock } from 'xstate';
import { build } from '../support/models.js';

const FIRST = `
class Shop { 1 -- * Client clients; 1 -- * Order orders; }
class Client { name; town; Boolean isFirm = false; 1 -- * Order orders; }
class Order {
  Integer price;
  status {
    Open { hold -> Held; send -> Sent; after(100) -> Sent; }
    Held { release -> Open; after(5) -> Open; }
    Sent {}
  }
}`;

const SPLIT = `migration('names, addresses and cents', (data) => {
    for (const client of data.all('Client')) {
      const [first, last = ''] = client.get<string>('name').split(' ');
      client.set({ first, last, address: data.create('Address', { town: client.get('town') }) });
      client.drop('name', 'town');
    }
    for (const order of data.all('Order')) order.set({ price: order.get<number>('price') * 100 });
  })`;

const FIRMS = `migration('firms, and no holding', (data) => {
    for (const client of data.all('Customer')) {
      if (client.get('isFirm')) client.become('Firm');
      client.drop('isFirm');
    }
    for (const order of data.all('Order')) {
      if (order.isIn('status', 'Held')) order.moveTo('status', 'Open');
      order.set({ cents: order.get<number>('cents') + order.get('postage', 7) });
      order.drop('postage');
    }
  })`;

const SECOND = FIRST.replace('name; town;', 'first; last; 1 -- 1 Address address;')
  .replace('Integer price;', 'Integer price; Integer postage = 7;')
  .concat('class Address { town; }');

const THIRD = `
class Shop { 1 -- * Customer clients; 1 -- * Order orders; }
class Customer was Client { given was first; last; 1 -- 1 Address address; }
class Firm { isA Customer; }
class Address { town; }
association { 1 Customer client -- * Order orders; }
class Order {
  Integer cents was price;
  status { Open { send -> Shipped; after(100) -> Shipped; } Shipped was Sent {} }
  [cents > 0]
}`.replace('1 -- 1 Address address', '1 client -- 1 Address address');

export function withMigrations(model, ...migrations) {
  return {
    'model.ump': `import { migrations } from './migrations.js';\n${model}`,
    'migrations.ts': `import { migration, type Migration } from 'ruleloom/runtime';
      export const migrations: Migration[] = [${migrations.join(', ')}];`.replace(
      migrations.length === 0 ? 'migration, ' : /^/,
      '',
    ),
  };
}

export const sources = {
  first: FIRST,
  second: withMigrations(SECOND, SPLIT),
  third: withMigrations(THIRD, SPLIT, FIRMS),
  /** The third, before anyone has written a function. */
  bare: THIRD,
};

export function version(name) {
  return build(sources[name], { typeCheck: import.meta.env.MODE === 'full' });
}

/** A world of the first version, ten seconds after it began. `watch` sees it while it is empty. */
export function firstShop({ createWorld, Shop, Client, Order }, watch = () => {}) {
  const clock = new SimulatedClock();
  const world = createWorld({ clock, seed: 1 });
  watch(world);
  const shop = world.create(Shop);
  const ann = world.create(Client, { shop, name: 'Ann Lee', town: 'Ely' });
  const acme = world.create(Client, { shop, name: 'Acme', town: 'Rye', isFirm: true });
  const order = (client, price) => world.create(Order, { shop, client, price });
  const orders = [order(ann, 1), order(ann, 2), order(acme, 3)];
  clock.increment(10_000);
  orders[1].hold();
  orders[2].send();
  return { world, clock, shop, ann, acme, orders };
}
