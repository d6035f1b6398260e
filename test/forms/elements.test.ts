// `<rl-form>`, `<rl-event>` and the picker, in a browser under a strict Content-Security-Policy.

import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { generateModel } from '../support/models.js';
import { servePage, violationsIn } from '../support/page.js';
import { SHOP } from './shop.js';

const script = (folder) => `
  import * as z from 'zod/mini';
  import { createWorld } from ${JSON.stringify(join(folder, 'model.ts'))};
  import * as classes from ${JSON.stringify(join(folder, 'entities.ts'))};
  import { deskOf } from './runtime/desk/local.js';
  import { register } from './ui/base/element.js';
  import { EventElement, FormElement } from './ui/forms/index.js';
  import { PickerElement } from './ui/forms/picker.js';

  register(EventElement, FormElement, PickerElement);
  const world = createWorld();
  const shop = world.create(classes.Shop, { name: 'Corner' });
  const item = world.create(classes.Item, { shop, title: 'Tea', code: 'T', stock: 3 });
  const heard = [];
  for (const type of ['rl-save', 'rl-send', 'rl-refusal']) {
    addEventListener(type, ({ detail }) => heard.push(type + ' ' + (detail.message ?? detail.entity)));
  }
  addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective));
  const show = (tag, properties) =>
    void document.querySelector('main').append((window.shown = Object.assign(document.createElement(tag), properties)));
  const refined = () => import(${JSON.stringify(join(folder, 'schemas.ts'))});
  Object.assign(window, { ...classes, z, world, desk: deskOf(world), shop, item, heard, show, refined });`;

describeInBrowser('forms', (open) => {
  let site;
  beforeAll(async () => {
    const { folder } = generateModel(SHOP);
    site = await servePage({ script: script(folder), conditions: ['development'] });
  });
  afterAll(() => site.close());

  async function showing(code, options) {
    const page = await open(site.url, options);
    page.setDefaultTimeout(30_000);
    await page.evaluate(code);
    return page;
  }
  const poll = (read) => expect.poll(read, { timeout: 30_000 });
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const focused = (page) => page.locator('input:focus, select:focus, button:focus');

  test("Lit's development build has no warning when the focus is moved", async () => {
    const page = await showing("show('rl-form', { world, of: 'Sample' })");
    await page.getByLabel('Name').fill('Ann');
    await page.getByLabel('Name').press('Enter');
    await page.getByLabel('Letter').and(focused(page)).waitFor();
    const warnings = await page.evaluate('[...litIssuedWarnings]');
    expect(warnings).toEqual([expect.stringContaining('Lit is in dev mode')]);
  });

  test('each type has its input, and the focus goes to the first fault', async () => {
    const page = await showing("show('rl-form', { world, of: 'Sample' })", {
      timezoneId: 'Asia/Tokyo',
    });
    await page.getByLabel('Name').fill('<b>x</b>');
    await press(page, 'Add to Scores');
    await press(page, 'Create');
    await page.getByLabel('Letter').and(focused(page)).waitFor();
    expect(await page.locator('[part=message]').allInnerTexts()).toEqual([
      'Enter one character.',
      'Enter a whole number.',
      'Enter a number.',
      'Enter a number such as 9.99.',
      'Choose one.',
      'Enter a whole date.',
      'Enter a whole time.',
      'Enter a date and a time.',
      'Enter a whole number.',
    ]);
    expect(await violationsIn(page)).toEqual([]);

    const entries = {
      Letter: '😀',
      Count: '2',
      Weight: '-0.5',
      Price: '9.90',
      Day: '2030-01-02',
      Hour: '08:15',
      Seen: '2030-01-02T09:00',
      'Scores 1': '7',
    };
    for (const [label, text] of Object.entries(entries)) {
      await page.getByLabel(label, { exact: true }).fill(text);
    }
    await page.getByLabel('Is new').check();
    await page.getByLabel('Size').selectOption('Extra large');
    // What the browser will not hand over must not pass for a blank.
    await page.getByLabel('Spare').pressSequentially('1e');
    await page.keyboard.press('Enter');
    await page.getByLabel('Spare').and(page.locator('[aria-invalid]')).waitFor();
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Enter');
    await poll(() => page.evaluate('heard')).toEqual(['rl-save Sample#3']);
    expect(await page.evaluate('world.snapshot().entities[2].values')).toEqual({
      name: '<b>x</b>',
      letter: '😀',
      count: 2,
      weight: -0.5,
      price: '9.90',
      isNew: true,
      size: 'ExtraLarge',
      day: '2030-01-02',
      hour: '08:15',
      seen: Date.UTC(2030, 0, 2),
      spare: 0,
      scores: [7],
      level: 3,
    });
    await page.getByLabel('Name').and(focused(page)).waitFor();
    expect(await page.getByLabel('Name').inputValue()).toBe('');
  });

  test('editing keeps what is being typed, shows locks, and takes a page’s own words', async () => {
    const page =
      await showing(`show('rl-form', { entity: item, fields: 'stock title price', labels: {
      'Item.title': 'Titel', 'form.save': 'Speichern', 'The shop is closed': 'Geschlossen' } })`);
    await page.getByLabel('Titel').fill('Cof');
    await page.evaluate("item.title = 'Cocoa'; item.stock = 8; shop.isOpen = false");
    await page.getByText('Geschlossen').waitFor();
    await page.keyboard.type('fee');
    expect(
      await page.locator('input').evaluateAll((all) => all.map((one) => [one.value, one.readOnly])),
    ).toEqual([
      ['8', false],
      ['Coffee', false],
      ['1', true],
    ]);
    await page.getByLabel('Stock').fill('-1');
    await press(page, 'Speichern');
    await poll(() => page.evaluate('heard')).toEqual(['rl-refusal Stock cannot be negative']);
    await page.getByLabel('Stock').fill('4');
    await press(page, 'Speichern');
    await poll(() => page.evaluate('[item.title, item.stock]')).toEqual(['Coffee', 4]);
  });

  test('loading the generated schemas tries no eval, and leaves zod as it was', async () => {
    const page = await showing(`
      window.tried = 0;
      window.Function = new Proxy(Function, { construct: () => (tried++, {}) });
      refined().then(({ shopSchema }) => (window.parsed = shopSchema.parse({ name: 'A' })))`);
    const seen = await page.evaluate('[parsed.name, tried, z.config().jitless]');
    expect(seen).toEqual(['A', 0, false]);
  });

  test('a default that is written out is shown, and locked values are in words', async () => {
    const options = { timezoneId: 'Asia/Tokyo', locale: 'en-GB' };
    const page = await showing("show('rl-form', { world, of: 'Stamp' })", options);
    expect(await page.getByLabel('Size').locator('option').first().innerText()).toBe(
      'Extra large (default)',
    );
    const placeholder = (label) => page.getByLabel(label).getAttribute('placeholder');
    expect([await placeholder('Worth'), await placeholder('Twice')]).toEqual([
      '3 (default)',
      'Automatic',
    ]);

    await page.evaluate("shown.remove(); show('rl-form', { entity: world.create(Stamp) })");
    await poll(() => page.getByLabel('Size').inputValue()).toBe('Extra large');
    expect(await page.getByLabel('Is rare').inputValue()).toBe('No');
    expect(await page.getByLabel('Issued').inputValue()).toMatch(/Jan.*1970.*9:00/);
    expect(await page.getByLabel('Printed').inputValue()).toMatch(/^(Jan 31,|31 Jan) 2030$/);
  });

  test('a page’s own schema refines and tidies, and presets are sent', async () => {
    const page =
      await showing(`z.config({ jitless: true }); refined().then(({ itemSchema }) => show('rl-form', {
      world, of: 'Item', fields: ['title'], values: { shop, code: 'C' },
      schema: itemSchema
        .extend({ title: itemSchema.shape.title.trim().min(3, 'Too short') })
        .refine(({ title, shop }) => title !== shop.name, 'Not the name of the shop'),
    }))`);
    await page.getByLabel('Title').fill(' a ');
    await page.keyboard.press('Tab');
    await page.locator('[data-field=title]').getByText('Too short').waitFor();
    await page.getByLabel('Title').fill('Corner');
    await page.keyboard.press('Enter');
    await page.locator('#foot:focus').getByText('Not the name of the shop').waitFor();
    await page.getByLabel('Title').fill(' Jam ');
    await page.keyboard.press('Enter');
    await poll(() => page.evaluate('shop.items.map(({ title, code }) => title + code)')).toEqual([
      'TeaT',
      'JamC',
    ]);
  });

  test('a to-many picker pages and searches by keyboard alone', async () => {
    const page = await showing(`
      world.transact(() => { for (let n = 0; n < 5000; n++) world.create(Tag, { name: 'tag-' + n + '.' }); });
      show('rl-form', { entity: item, fields: 'tags' }); shown.focus()`);
    await page.getByRole('combobox').and(focused(page)).waitFor();
    await page.keyboard.press('ArrowDown');
    await page.getByText('50 of 5,000.').waitFor();
    expect(await violationsIn(page)).toEqual([]);
    await page.getByRole('listbox').evaluate((list) => (list.scrollTop = list.scrollHeight));
    await poll(() => page.getByRole('option').count()).toBe(100);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.keyboard.type('TAG-4321.');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Remove tag-4321.' }).waitFor();
    await page.keyboard.press('Enter');
    await poll(() => page.evaluate('item.tags.map(({ name }) => name)')).toEqual([
      'tag-1.',
      'tag-4321.',
    ]);
  });

  test('a picker ignores an answer that comes late', async () => {
    const page = await showing(`
      for (const name of ['apple', 'pear']) world.create(Tag, { name });
      window.late = [];
      const search = (query) => new Promise((resolve) => late.push(() => resolve(desk.search(query))));
      show('rl-picker', { desk: { ...desk, search }, className: 'Tag', label: 'Tag' })`);
    await page.getByRole('combobox').fill('apple');
    await page.getByRole('combobox').fill('pear');
    await page.evaluate('late[1]()');
    await page.getByRole('option', { name: 'pear' }).waitFor();
    await page.evaluate('late[0]()');
    await page.keyboard.press('Enter');
    expect(await page.evaluate('world.get(shown.value).name')).toBe('pear');
  });

  test('an event is a button that gives the model’s reason, and judges its sender', async () => {
    const page = await showing(
      "show('rl-event', { entity: item, sender: item, name: 'withdraw', textContent: 'Take off' })",
    );
    const button = page.getByRole('button', { name: 'Take off' });
    await page.getByText('Only its shop can withdraw it').waitFor();
    await button.focus();
    await page.keyboard.press('Enter');
    expect(await violationsIn(page)).toEqual([]);
    await page.evaluate('void (shown.sender = shop)');
    await button.click();
    await page.getByText('It is withdrawn already').waitFor();
    expect(await page.evaluate('heard')).toEqual([
      'rl-refusal Only its shop can withdraw it',
      'rl-send Item#2',
    ]);
    expect(await focused(page).getAttribute('aria-disabled')).toBe('true');
  });

  test('an event asks only for the arguments that are missing', async () => {
    const page = await showing(`
      const tag = world.create(Tag, { name: 'green', items: [item] });
      addEventListener('rl-send', ({ detail }) => heard.push(detail.args.tag === tag));
      show('rl-event', { entity: item, name: 'sell', args: { tag }, collapsed: true })`);
    await page.getByRole('button', { name: 'Sell', expanded: false }).click();
    await page.getByLabel('Count').and(focused(page)).selectOption('3');
    expect(await page.locator('[part=field]').count()).toBe(1);
    await press(page, 'Sell');
    await poll(() => page.evaluate('[item.stock, heard.at(-1)]')).toEqual([0, true]);
  });

  test('a wrong name is shown with the right ones, and a removed form stops listening', async () => {
    const page = await showing("show('rl-form', { entity: item, fields: 'titel' })");
    await page.getByText('has no field "titel". It has title,').waitFor();
    await page.evaluate(`
      shown.remove();
      window.listeners = 0;
      const { subscribe } = desk;
      desk.subscribe = (listener) => { listeners++; const stop = subscribe(listener); return () => (listeners--, stop()); };
      show('rl-form', { entity: item })`);
    await page.getByLabel('Title').waitFor();
    expect(await page.evaluate('[listeners, (shown.remove(), listeners)]')).toEqual([1, 0]);
  });
});
