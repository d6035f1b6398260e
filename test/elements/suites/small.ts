// `<rl-world>`, `<rl-state>`, `<rl-when>`, `<rl-refusal>` and `<rl-undo>`.

import { describe, expect, test } from 'vitest';
import { eventually } from '../../ui/site.js';

export function smallSuite({ stage, run }) {
  describe('<rl-world>', () => {
    test('nests, and hands down what it is not given', async () => {
      const seen = await run(async () => {
        const world = library(2);
        world.all(m.Book)[1].lend();
        const root = await mount(
          `<rl-state id="a"></rl-state>
          <rl-world id="second" for="Book#3"><rl-state id="b"></rl-state></rl-world>
          <rl-world id="other"><rl-state id="c"></rl-state></rl-world>`,
          { world, for: 'Book', labels: { OnShelf: 'In', OnLoan: 'Out' } },
        );
        $('#second').labels = { 'Book.status.OnLoan.OnTime': 'Due' };
        $('#other').model = m.model;
        await settled();
        const first = ['#a', '#b', '#c'].map(shown);
        root.labels = null;
        root.append($('#b'));
        $('main').append($('#a'));
        await settled();
        return [first, ['#a', '#b'].map(shown)];
      });
      expect(seen).toEqual([
        ['In', 'Out › Due', ''],
        ['', 'On shelf'],
      ]);
    });

    test('works when it is defined after the elements within it', async () => {
      const seen = await run(async () => {
        $('main').innerHTML = '<rl-world for="Book"><rl-state></rl-state></rl-world>';
        $('rl-world').world = library(1);
        ui.register(ui.StateElement);
        await settled();
        const before = shown('rl-state');
        ui.register(ui.WorldElement);
        await settled();
        return [before, shown('rl-state')];
      });
      expect(seen).toEqual(['', 'On shelf']);
    });

    test('owns a model’s world, whose timers wait while it is removed', async () => {
      const page = await stage();
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(600_000);
      const ticksAfter = async (action) => {
        await page.evaluate(action);
        await page.clock.runFor(1500);
        return page.evaluate(() => kettle.ticks);
      };
      expect(
        await ticksAfter(async () => {
          await registerAll();
          window.root = Object.assign(document.createElement('rl-world'), { model: m.model });
          window.kettle = root.world.create(m.Kettle);
          document.body.append(root);
        }),
      ).toBe(1);
      expect(await ticksAfter(() => root.remove())).toBe(1);
      const resumed = await ticksAfter(() => document.body.append(root));
      expect(resumed).toBeGreaterThan(2);
      expect(await ticksAfter(() => void (root.model = null))).toBe(resumed);
    });
  });

  describe('<rl-state>', () => {
    test('follows each machine, and counts down outside its live region', async () => {
      const page = await stage(async () => {
        const simulated = (window.clock = new SimulatedClock());
        window.world = library(1, { clock: simulated });
        world.create(m.Lamp).flip();
        world.all(m.Book)[0].lend();
        const markup = `<rl-state for="Book" timers></rl-state><rl-state for="Lamp"></rl-state>
          <rl-state for="Lamp" machine="bulb"></rl-state>`;
        await mount(markup, { world });
      });
      const texts = (role) => page.getByRole(role).evaluateAll((all) => all.map(textOf));
      expect(await texts('status')).toEqual(['On loan › On time', 'Power On Bulb Good', 'Good']);
      expect(await texts('timer')).toEqual(['1:30 left']);
      await page.evaluate(() => clock.increment(83_000));
      await eventually(() => texts('timer')).toEqual(['0:07 left']);
      await page.evaluate(() => (clock.increment(7000), settled()));
      expect([(await texts('status'))[0], await texts('timer')]).toEqual(['On loan › Overdue', []]);
    });

    test('tells several timers apart by where they lead, and can show only some', async () => {
      const seen = await run(async () => {
        const entity = m.createWorld({ clock: new SimulatedClock() }).create(m.Bid);
        const markup = ['timers', 'until="Lapsed"', 'until="Open"', 'until="Lost"'];
        const root = await mount(markup.map((one) => `<rl-state ${one}></rl-state>`).join(''), {
          entity,
        });
        return [...root.children].map(({ shadowRoot }) =>
          [...shadowRoot.querySelectorAll('[role=timer], [role=alert]')].map(textOf),
        );
      });
      expect(seen).toEqual([
        ['1d left', '2d until “Stale”', '9d until “Lapsed”'],
        ['9d left'],
        ['2d left'],
        ['<rl-state>: Bid has no state "Lost"'],
      ]);
    });
  });

  describe('<rl-when>', () => {
    test('shows its content, or else the other', async () => {
      const seen = await run(async () => {
        const world = library(1);
        const [book] = world.all(m.Book);
        const root = await mount(
          `<rl-when in="OnLoan">out<b slot="else">in</b></rl-when>
          <rl-when in="Overdue, OnShelf">!</rl-when>`,
          { world, entity: book },
        );
        const seen = [root.innerText];
        for (const change of [() => book.lend(), () => book.delete()]) {
          change();
          await settled();
          seen.push(root.innerText);
        }
        return seen.map((text) => text.trim());
      });
      expect(seen).toEqual(['in !', 'out', 'in']);
    });
  });

  test('a wrong name in markup is explained in the element’s place', async () => {
    const faults = await run(async () => {
      const world = library(1);
      world.create(m.Lamp);
      const root = await mount(
        `<rl-when for="Book" in="OnShelf Lost"></rl-when>
        <rl-when for="Book"></rl-when>
        <rl-state for="Lamp" machine="glow"></rl-state>
        <rl-state for="Shelf"></rl-state>
        <rl-table of="Bok"></rl-table>
        <rl-table of="Book" columns="reader.age"></rl-table>
        <rl-table of="Book" columns="title" sort="pages"></rl-table>
        <rl-table for="Shelf" end="boks"></rl-table>
        <rl-board of="Book" row="pages" column="reader"></rl-board>
        <rl-board of="Book" row="pages" column="title" event="fly"></rl-board>`,
        { world },
      );
      return [...root.children].map((one) => textOf(one.shadowRoot).slice(0, 96));
    });
    expect(faults).toEqual(
      [
        '<rl-when>: Book.status has no state "Lost". It has OnLoan, OnLoan.OnTime, OnLoan.Overdue, OnS',
        '<rl-when>: It needs states, as in in="Open Closed"',
        '<rl-state>: Lamp has no machine "glow". It has power, bulb',
        '<rl-state>: Shelf has no state machine',
        '<rl-table>: The model model has no class "Bok". It has Shelf',
        '<rl-table>: Reader has no member "age". It has name',
        '<rl-table>: It cannot sort by "pages". Its columns are title',
        '<rl-table>: Shelf has no member "boks". It has name, books, lent',
        '<rl-board>: The reader of Book#2 must be a number or a text',
        '<rl-board>: The model has no event "fly". It has lend, giveBack',
      ].map((start) => expect.stringContaining(start)),
    );
  });

  describe('<rl-refusal>', () => {
    const setup = async () => {
      window.world = library(1, { clock: (window.clock = new SimulatedClock()) });
      world.create(m.Kettle);
      const labels = { 'A book needs pages': 'Il faut des pages' };
      await mount('<button>Try</button><rl-refusal id="near" show-source></rl-refusal>', {
        world,
        labels,
      });
      await mount('<rl-refusal id="far"></rl-refusal>', { world });
      $('button').onclick = ({ target }) => {
        const detail = world.attempt(() => (world.all(m.Book)[0].pages = 0)).refusal;
        target.dispatchEvent(new CustomEvent('rl-refusal', { detail, bubbles: true }));
      };
    };

    test('shows its neighbours’ refusal until the next step that is not a timer’s', async () => {
      const seen = await (
        await stage(setup)
      ).evaluate(async () => {
        const seen = [];
        const changes = [
          () => $('button').click(),
          () => clock.increment(1000),
          () => world.undo(),
        ];
        for (const change of changes) {
          change();
          await settled();
          seen.push(shown('#near'), shown('#far'));
        }
        return [...seen, world.all(m.Kettle)[0].ticks];
      });
      const notice = expect.stringMatching(/^Il faut des pages model\.ump:\d+$/);
      expect(seen).toEqual([notice, '', notice, '', '', '', 0]);
    });

    test('is dismissed by keyboard, and gives the focus back', async () => {
      const page = await stage(setup);
      for (const key of ['Tab', 'Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
      const after = () => [shown('#near'), document.activeElement.localName];
      expect(await page.evaluate(after)).toEqual(['', 'button']);
      await page.evaluate(() => (($('#far').refusal = { message: '<b>No</b>' }), settled()));
      expect(await page.evaluate(() => shown('#far'))).toBe('<b>No</b>');
    });
  });

  describe('<rl-undo>', () => {
    test('undoes and redoes by button and by keys, but not while the user types', async () => {
      const page = await stage(async () => {
        const world = library(1);
        window.book = world.all(m.Book)[0];
        book.title = 'Emma';
        await mount('<rl-undo keys></rl-undo><input aria-label="Note">', { world });
      });
      const state = async () => [
        await page.evaluate(() => book.title),
        await page.getByRole('button', { disabled: true }).getAttribute('aria-label'),
      ];
      expect(await state()).toEqual(['Emma', 'Redo']);
      await page.getByRole('button', { name: 'Undo' }).click();
      expect(await state()).toEqual(['Book 1', 'Undo']);
      await page.keyboard.press('Control+Shift+Z');
      expect(await state()).toEqual(['Emma', 'Redo']);
      await page.getByLabel('Note').press('Control+z');
      expect(await state()).toEqual(['Emma', 'Redo']);
    });
  });
}
