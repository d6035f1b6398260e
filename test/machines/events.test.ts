// Events: what takes them, and in what order things run.

import { describe, expect, test } from 'vitest';
import { refusalOf } from '../support/models.js';
import { one, TRACE, traceOf } from './trace.js';

describe('transitions', () => {
  const nested = `class A { ${TRACE}
    sm {
      P {
        entry / { note('+P'); } exit / { note('-P'); }
        down -> Y; again -> P; stay / { note('stay'); }
        X { entry / { note('+X'); } exit / { note('-X'); }
          self -> X; up -> P; across / { note('act:' + getSmFullName()); } -> Z; }
        Y { entry / { note('+Y'); } exit / { note('-Y'); } }
      }
      Q { entry / { note('+Q'); } Z { entry / { note('+Z:' + getSmFullName()); } } }
    } }`;

  test('exits run inner first, then the action, then entries outer first', async () => {
    const { world, A } = await one(nested);
    const after = (event) => {
      const a = world.create(A);
      expect(traceOf(a)).toBe('+P +X');
      expect(a[event]()).toBe(true);
      return [traceOf(a), a.sm];
    };
    expect(after('across')).toEqual(['-X -P act:P.X +Q +Z:Q.Z', { Q: 'Z' }]);
    expect(after('self')).toEqual(['-X +X', { P: 'X' }]);
    expect(after('down')).toEqual(['-X +Y', { P: 'Y' }]);
    expect(after('up')).toEqual(['-X -P +P +X', { P: 'X' }]);
    expect(after('again')).toEqual(['-X -P +P +X', { P: 'X' }]);
    expect(after('stay')).toEqual(['stay', { P: 'X' }]);
  });

  test('the inner transition wins, and only one of the two fires', async () => {
    const { a } = await one(`class A { ${TRACE} Boolean inner = true;
      sm { P { go [true] / { note('outer'); }; X { go [inner] / { note('inner'); } } } } }`);
    a.go();
    a.inner = false;
    a.go();
    expect(traceOf(a)).toBe('inner outer');
  });

  test('a target is the nearest state of its name, or the one that dots pick out', async () => {
    const { a } = await one(`class A { sm {
      L { Start { near -> Done; } Done { far -> R.Done; } }
      R { Start {} Done {} }
      back R.Done -> L;
    } }`);
    a.near();
    expect(a.sm).toEqual({ L: 'Done' });
    a.far();
    expect(a.sm).toEqual({ R: 'Done' });
    a.back();
    expect(a.sm).toEqual({ L: 'Start' });
  });

  test('guarded entry and exit actions run only when their guard holds', async () => {
    const { a } = await one(`class A { ${TRACE} Boolean loud = false;
      sm { S { entry [loud] / { note('in'); } exit [!loud] / { note('out'); } go -> S; } } }`);
    a.go();
    a.loud = true;
    a.go();
    expect(traceOf(a)).toBe('out in');
  });

  test('an event sent in mid-transition waits, and the state it leads to is kept', async () => {
    const { a } = await one(`class A { ${TRACE} sm {
      S { go / { note('sent:' + next()); last(); } -> T; }
      T { entry / { note('+T'); } next -> U; }
      U { entry / { note('+U'); } last -> V; }
      V {}
    } }`);
    a.go();
    expect([traceOf(a), a.sm]).toEqual(['sent:true +T +U', 'V']);
  });

  test('an event reaches every machine, each judged on the state at the call', async () => {
    const { a } = await one(`class A { Integer n = 0;
      first { Off { go [n == 0] / { n++; } -> On; } On {} }
      second { Off { go [n == 0 && first == Off] -> On; } On { reset -> Off; } }
    }`);
    a.go();
    expect([a.first, a.second]).toEqual(['On', 'On']);
    expect(refusalOf(() => a.go()).message).toBe('A#1 cannot go while it is On and On');
    a.reset();
    expect([a.first, a.second]).toEqual(['On', 'Off']);
  });

  test('a broken invariant of a state undoes the transition into it', async () => {
    const { a } = await one(`class A { ${TRACE} Integer n = 0;
      sm { S { go / { note('go'); } -> T; } T { [n > 0 else "Empty"]; Inner { back -> S; } } } }`);
    expect(refusalOf(() => a.go())).toMatchObject({ kind: 'invariant', message: 'Empty' });
    expect([a.sm, a.trace]).toEqual(['S', '']);
    a.n = 1;
    a.go();
    expect(refusalOf(() => (a.n = 0)).message).toBe('Empty');
    a.back();
    a.n = 0;
  });

  test('an action that deletes its object ends the transition', async () => {
    const { a } = await one(`class A { ${TRACE}
      sm { S { go / { delete(); } -> T; } T { entry / { note('+T'); } } } }`);
    a.go();
    expect([a.$deleted, a.trace]).toEqual([true, '']);
    expect(refusalOf(() => a.go()).kind).toBe('deleted');
  });
});

describe('delivery', () => {
  test('a queued machine takes what model code sends after that code, in order', async () => {
    const { a } = await one(`class A { ${TRACE}
      queued sm { S { first / { note('1'); } -> T; } T { second / { note('2'); } -> U; } U {} }
      void all() { second(); first(); second(); note('sent'); } }`);
    expect(a.second()).toBe(false);
    a.all();
    expect([traceOf(a), a.sm]).toEqual(['sent 1 2', 'U']);
  });

  const pooled = `class A { ${TRACE} pooled sm {
    Shut { open -> Open; }
    Open { serve(String who) [who != "x"] / { note(who); } -> Shut; skip -> Shut; }
  } }`;

  test('a pooled machine keeps events until it can take them, the oldest first', async () => {
    const { a, world, A, restoreWorld } = await one(pooled);
    for (const who of ['x', 'a']) a.serve(who);
    a.skip();
    a.serve('b');
    a.serve('undone');
    world.undo();
    const [copy] = restoreWorld(JSON.parse(JSON.stringify(world.snapshot()))).all(A);
    for (const each of [a, copy]) {
      const served = [1, 2, 3, 4].map(() => each.open() && traceOf(each));
      expect([served, each.sm]).toEqual([['a', '', 'b', ''], 'Open']);
    }
  });

  test('a waiting event is dropped once its sender is deleted, as in a snapshot', async () => {
    const { a, world, A, restored } = await one(pooled);
    const sender = world.create(A);
    world.as(sender, () => a.serve('gone'));
    a.serve('next');
    sender.delete();
    const served = [restored(), a].map((each) => each.open() && traceOf(each));
    expect(served).toEqual(['next', 'next']);
  });

  test('a full pool refuses', async () => {
    const { a, restored } = await one(pooled);
    a.skip();
    const copy = restored((stored) => (stored.pool = Array(9999).fill(stored.pool[0])));
    copy.skip();
    expect(refusalOf(() => copy.skip()).message).toBe('A#1 already has 10000 events waiting');
  });

  test('unspecified catches every event without a transition, but no failed guard', async () => {
    const { a } = await one(`class A { ${TRACE} sm {
      P { outer / { note('outer'); }; unspecified / { note('P?'); }
        X { guarded [false] -> Y; next -> Y; }
        Y { mine [false]; unspecified / { note('Y?'); } } }
      Elsewhere { far(Integer n) -> P; } } }`);
    a.far(1);
    expect(refusalOf(() => a.guarded()).kind).toBe('guard');
    a.next();
    a.guarded();
    a.outer();
    expect(refusalOf(() => a.mine()).kind).toBe('guard');
    expect(traceOf(a)).toBe('P? Y? outer');
  });
});
