// Mistakes in traits and their use, and false claims about a model.

import { lines, mend, oversized, type Examples } from '../example.js';

export const traits: Examples = {
  'trait-cycle': mend(
    'trait Named { isA Listed; }\ntrait Listed { isA Named; }',
    ' isA Named; ',
    '',
  ),
  'trait-extends-class': mend('class Item {}\ntrait Priced { isA Item; }', 'trait', 'class'),
  'trait-in-interface': mend(
    'trait Named { name; }\ninterface Item { isA Named; }',
    'interface',
    'class',
  ),
  'unbound-parameter': mend(
    'trait Box<T> { T content; }\nclass Note { isA Box; }',
    'Box',
    'Box<T = String>',
  ),
  'two-class-bounds': mend(
    'class Boat {}\nclass Car {}\ntrait Garage<T isA Boat & Car> {}',
    'class Car',
    'interface Car',
  ),
  'unmet-bound': mend(
    'interface Animal {}\nclass Dog {}\ntrait Keeper<T isA Animal> {}\nclass Kennel { isA Keeper<T = Dog>; }',
    'Dog {}',
    'Dog { isA Animal; }',
  ),
  'not-in-trait': mend(
    'trait Greeter { void greet() {} }\nclass Robot { isA Greeter<-gret()>; }',
    'gret',
    'greet',
  ),
  'adjusted-twice': mend(
    'trait Greeter { void greet() {} }\nclass Robot { isA Greeter<-greet(), -greet()>; }',
    ', -greet()',
    '',
  ),
  'adjusted-requirement': mend(
    'trait Greeter { void greet(); }\nclass Robot { isA Greeter<-greet()>; }',
    '<-greet()>;',
    '; void greet() {}',
  ),
  'misplaced-as': mend(
    'trait Greeter { void greet() {} }\nclass Robot { isA Greeter<-greet() as beep>; }',
    '-',
    '',
  ),
  'renamed-to-taken': mend(
    'trait Greeter { void greet() {} void wave() {} }\nclass Robot { isA Greeter<greet() as wave>; }',
    'wave',
    'beep',
  ),
  'removed-initial-state': mend(
    'trait Switch { power { Off { flip -> On; } On { flip -> Off; } } }\nclass Lamp { isA Switch<-power.Off>; }',
    '-power.Off',
    'power.Off as Dark',
  ),
  'unknown-host-state': mend(
    'trait Switch { power { Off { flip -> On; } On { flip -> Off; } } }\nclass Lamp { isA Switch<power as life.Workng>; life { Working {} } }',
    'Workng',
    'Working',
  ),
  'conflicting-methods': mend(
    'trait Greeter { void greet() {} }\ntrait Host { void greet() {} }\nclass Robot { isA Greeter, Host; }',
    'Host',
    'Host<-greet()>',
  ),
  'conflicting-attributes': mend(
    'trait Numbered { Integer code; }\ntrait Tagged { String code; }\nclass Box { isA Numbered, Tagged; }',
    'code',
    'tag',
  ),
  'repeated-attribute': mend(
    'trait Named { name; }\nclass Person { isA Named; name; }',
    ' name;',
    '',
  ),
  'conflicting-behaviours': mend(
    'trait Soft { power { Off { flip -> Dim; } Dim {} } }\ntrait Hard { power { Off { flip -> On; } On {} } }\nclass Lamp { isA Soft, Hard; }',
    'flip',
    'press',
  ),
  'undecided-transitions': mend(
    'trait Safe { Boolean cool; power { Off { flip [cool] -> On; } On {} } }\nclass Lamp { isA Safe; power { Off { flip -> Dim; } Dim {} } }',
    'flip',
    'flip [!cool]',
  ),
  'different-initial-states': mend(
    'trait Switch { power { Off { flip -> On; } On { flip -> Off; } } }\nclass Lamp { isA Switch; power { Broken { mend -> Broken; } } }',
    'Broken {',
    'Off { drop -> Broken; } Broken {',
  ),
  'idle-super-call': mend(
    'trait Switch { power { Off { flip -> On; } On { flip -> Off; } } }\nclass Lamp { isA Switch; power { Off { entry / { superCall; } } } }',
    ' superCall; ',
    '',
  ),
  'unmet-requirement': mend(
    'trait Greeter { String name(); }\nclass Robot { isA Greeter; }',
    'Greeter;',
    'Greeter; String name() { return "R2"; }',
  ),
  'different-requirement': mend(
    'trait Greeter { String name(); }\nclass Robot { isA Greeter; Integer name() { return 2; } }',
    'Integer name() { return 2; }',
    'String name() { return "R2"; }',
  ),
  'unmet-interface': mend(
    'interface Item {}\ntrait Priced { isA Item; }\nclass Book { isA Priced; }',
    'Priced',
    'Item, Priced',
  ),
  'stray-participant': mend('class Student {}\nclass Course { * Student; }', '*', '* -- *'),
  'false-claim': mend(
    'class Book { title; [model: Book has attribute isbn] }',
    'title;',
    'title; isbn;',
  ),
  'false-alternatives': mend(
    'class Book { title; [model: Book has attribute isbn or Book has attribute issn] }',
    'title;',
    'title; isbn;',
  ),

  'traits-too-deep': oversized(
    'A line of traits, each using the next, is past the [limit](language.md#limits). Shorten it.',
    200,
    (size) =>
      `trait T0 {}\n${lines(size, (n) => `trait T${n + 1} { isA T${n}; }`)}\nclass A { isA T${size}; }`,
  ),
};
