// A model with every kind of field and rule that a form has to meet.

export const SHOP = `
enum Size { Small, ExtraLarge }

class Sample {
  name;
  Character letter;
  Integer count;
  Double weight;
  Decimal price;
  Boolean isNew;
  Size size;
  Date day;
  Time hour;
  Instant seen;
  lazy Integer spare;
  Integer[] scores;
  Integer level = 3;
}

class Shop {
  name;
  Boolean isOpen = true;
  1 -- * Item items;
}

class Item {
  title;
  immutable code;
  Integer stock = 0;
  Integer reserved = 0;
  Decimal price editable [shop.isOpen else "The shop is closed"] = "1";
  internal Integer secret = 7;
  [stock >= 0 else "Stock cannot be negative"]
  [reserved <= stock || stock < 0 else "More is reserved than there is"]
  * -- * Tag tags;

  status {
    Listed {
      sell(Tag tag in tags else "It lacks that tag", Integer count in [1, 2, 3].filter((n) => n <= stock))
        [count != 2 else "Never in pairs"] / { stock -= count; };
      note(String text) [text != "" else "Say something"] / { title = text; };
      withdraw by shop else "Only its shop can withdraw it" -> Withdrawn;
    }
    Withdrawn {
      withdraw refuse "It is withdrawn already";
      note refuse "It takes no more notes";
    }
  }
}

class Stamp {
  immutable Size size = ExtraLarge;
  immutable Boolean isRare = false;
  immutable Instant issued = 0;
  const Integer USUAL = 3;
  Integer worth = USUAL;
  immutable Date printed = "2030-01-31";
  Integer twice = worth * 2;
}

class Tag { name; }

class Person { name; 1 -- 1 Passport passport; }
class Passport { number; }

class Bike { name; 1 -- 2..* Wheel wheels; }
class Wheel { name; }

class Rock { name; 1 -- 1 Paper paper; }
class Paper { name; 1 -- 1 Scissors scissors; }
class Scissors { name; 1 -- 1 Rock rock; }

interface Payer {}
class Firm { isA Payer; name; }
class Human { abstract; isA Payer; name; }
class Adult { isA Human; job; }
class Child { isA Human; }
class Bill { * -> 1 Payer payer; }

class Repair { Integer hours; [hours > 0 else "It takes time"] * -> 1 Bike bike; * -> 1 Payer payer; }

class Receipt {
  note editable [note == ""] = "";
  1 -- 1..* Line lines editable [false];
}
class Line { text; }

class Grid {
  1 -- 4 Cell cells;
  after constructor { for (let n = 0; n < 4; n++) $world.create(Cell, { grid: this }); }
}
class Cell {}
`;
