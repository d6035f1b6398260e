// Mistakes in state machines.

import { mend, type Examples } from '../example.js';

export const machines: Examples = {
  'empty-machine': mend(
    'class Door { status {} }',
    '{}',
    '{ Open { close -> Closed; } Closed {} }',
  ),
  'unknown-machine': mend(
    'statemachine Hinge { Open { close -> Closed; } Closed {} }\nclass Door { status as Hinje; }',
    'Hinje',
    'Hinge',
  ),
  'machine-cycle': mend(
    'statemachine Hinge as Hinge { Open { close -> Closed; } Closed {} }\nclass Door { status as Hinge; }',
    'Hinge as Hinge',
    'Hinge',
  ),
  'unknown-state': mend(
    'class Door { status { Open { close -> Clsoed; } Closed {} } }',
    'Clsoed',
    'Closed',
  ),
  'ambiguous-state': mend(
    'class Fan {\n  status {\n    Off { start -> Low; }\n    Cooling { Low { heat -> Heating; } }\n    Heating { Low {} }\n  }\n}',
    '-> Low',
    '-> Cooling.Low',
  ),
  'history-without-substates': mend(
    'class Door { status { Open { close -> Closed.H; } Closed {} } }',
    '.H',
    '',
  ),
  'different-signature': mend(
    'class Safe {\n  status {\n    Locked { turn(Integer code) -> Open; }\n    Open { turn(String code) -> Locked; }\n  }\n}',
    'String',
    'Integer',
  ),
  'event-only-refused': mend(
    'class Door { status { Open { close -> Closed; } Closed { clsoe refuse "It is shut"; } } }',
    'clsoe',
    'close',
  ),
  'by-without-event': mend(
    'class Door { status { Open { after(5) by this -> Closed; } Closed {} } }',
    ' by this',
    '',
  ),
  'domain-outside-event': mend(
    'class Die { void show(Integer face in [1, 2, 3]) {} }',
    ' in [1, 2, 3]) {}',
    ') { [pre: face <= 3] }',
  ),
  'inner-transition-wins': mend(
    'class Fan {\n  status {\n    On { press -> Off; Low { press -> High; } High {} }\n    Off {}\n  }\n}',
    'press',
    'boost',
  ),
  'shadowed-transition': mend(
    'class Door {\n  Boolean stuck;\n  status { Open { close -> Closed; close [stuck] -> Ajar; } Closed {} Ajar {} }\n}',
    'close -> Closed;',
    'close [!stuck] -> Closed;',
  ),
  'earlier-region-wins': mend(
    'class Oven {\n  status {\n    On { Cold { press -> Hot; } Hot {} || Dark { press -> Off; } }\n    Off {}\n  }\n}',
    'press',
    'stop',
  ),
  'nothing-to-remove': mend(
    'statemachine Hinge { Open { knock -> Open; slam -> Open; } }\nclass Door { status as Hinge { Open { - slma -> Open; } } }',
    'slma',
    'slam',
  ),
  'unspecified-in-pool': mend(
    'class Door { pooled status { Open { close -> Closed; unspecified -> Open; } Closed {} } }',
    'pooled',
    'queued',
  ),
  'unreachable-state': mend(
    'class Door { status { Open { close -> Closed; } Closed {} Locked {} } }',
    'Closed {}',
    'Closed { lock -> Locked; }',
  ),
  'nothing-to-queue': mend(
    'class Door { queued status { Open {} Closed {} } }',
    'Open {}',
    'Open { close -> Closed; }',
  ),
  'leaving-final-state': mend(
    'class Door { status { Open { close -> Closed; } final Closed { open -> Open; } } }',
    'final ',
    '',
  ),
  'state-named-history': mend(
    'class Pin { level { L { rise -> H; } H {} } }',
    'H; } H',
    'High; } High',
  ),
  'state-named-final': mend(
    'class Team { round { Semi { win -> Final; } Final {} } }',
    'Final; } Final',
    'Last; } Last',
  ),
  'starts-in-final': mend('class Match { round { Final {} } }', 'Final', 'Last'),
};
