// The model that the tests of steps, entities and chance share.

import { build } from '../support/models.js';

const SOURCE = `
class Bank { 1 -- 0..3 Account accounts; }
class Account {
  Integer balance = 0;
  lazy unique String code;
  immutable String currency = "EUR";
  [balance >= 0 else "\${-balance} short"]
  note editable [balance < 1000] = "";
  lazy Instant stamp;
  Boolean isRich = { balance > 100 }
  void pay(Integer amount) {
    [pre: amount > 0]
    [post: balance != 13]
    balance += amount;
  }
  void crash() { balance = 5; throw new Error('crash'); }
  Integer roll() { return $world.random.int(1, 1000000); }
  void touch() { stamp = $world.now; }
  before setCode { if (aCode == "root") return false; }
  status {
    Open {
      take(Integer amount in [10, 20, 30]) by this [amount != 30 else "Not 30"] / { balance -= amount; };
      close -> Closed;
    }
    Closed {}
  }
}
class Savings { isA Account; before setCode { if (aCode == "admin") return false; } }
class Impure {
  Integer mode = 0;
  Integer count = 0;
  Boolean bump() { count++; return true; }
  Boolean draw() { return $world.random.int(2) < 2; }
  Boolean clock() { return $world.now > 0; }
  Boolean writes = { bump() }
  Boolean draws = { draw() }
  Integer loop = { loop + 1 }
  [mode != 1 || bump()]
  [mode != 2 || draw()]
  [mode != 3 || clock()]
  status { A { go [bump()] -> B; } B {} }
}
enum Size { Small, Large }
class Sample {
  lazy String text; lazy Character letter; lazy Integer whole; lazy Double real; lazy Decimal exact;
  lazy Boolean flag; lazy Date day; lazy Time hour; lazy Instant moment; lazy Size size;
  Decimal[] prices;
}
class Form { status { Blank { fill(Optional<Size> size) -> Done; sign(String name) -> Done; } Done {} } }
class Bud {
  unique Integer n;
  0..1 stem -- * Bud shoots;
  Integer height = { stem ? stem.height + 1 : 0 }
  void grow() { $world.create(Bud, { stem: this, n: n + 1 }).grow(); }
}
class Body { 1 -- 1 Heart heart; }
class Heart { before delete { body.delete(); } }
`;
export const { createWorld, Bank, Account, Savings, Impure, Sample, Form, Bud, Body, Heart } =
  await build(SOURCE);

export const lineOf = (text) => SOURCE.split('\n').findIndex((line) => line.includes(text)) + 1;

export function setUp(options) {
  const world = createWorld(options);
  const bank = world.create(Bank);
  const [ann, bob] = ['ann', 'bob'].map((code) =>
    world.create(Account, { bank, code, balance: 50 }),
  );
  return { world, bank, ann, bob };
}
