// Makes an object in `<rl-app>` as a user would who knows nothing of the model: fill in what is
// blank, submit, and mend whichever field the focus lands on.

const MOST_ROUNDS = 80;
let serial = 0;

const SAMPLES = {
  text: (kind) => (kind === 'Character' ? 'a' : kind === 'Decimal' ? '1.5' : `Text ${++serial}`),
  number: () => String(++serial),
  date: () => '2030-01-02',
  time: () => '12:30',
  'datetime-local': () => '2030-01-02T12:30',
};

async function fillBlanks(form) {
  const inputs = form.locator('input:not([role=combobox], [type=checkbox]), select');
  const blanks = await inputs.evaluateAll((all) =>
    all
      .filter((input) => !input.value && !input.placeholder)
      .filter((input) => input.type === 'text' || input.ariaRequired)
      .map(({ id, type, className }) => ({ id, type, className })),
  );
  for (const { id, type, className } of blanks) {
    const input = form.locator(`#${id}`);
    if (type === 'select-one') await input.selectOption({ index: 1 });
    else await input.fill(SAMPLES[type](className));
  }
}

/** Tries an existing partner first, and makes a new one if there is none or it will not do. */
async function mendPicker(form, id, message, tried) {
  const input = form.locator(`#${id}`);
  const field = input.locator('xpath=ancestor::div[@part="field"][1]');
  const create = field.locator(':scope > .row > button');
  const isShort = /^(Choose one|Needs )/.test(message);
  if (!isShort) {
    tried.add(id);
    const chips = field.locator(':scope > .chips button');
    if ((await chips.count()) > 0) await chips.last().click();
  }
  if (!tried.has(id) || (await create.count()) === 0) {
    await input.click();
    await form.locator(`#${id}-list[aria-busy=false]`).waitFor({ state: 'attached' });
    const free = form.locator(`#${id}-list [role=option]:not(.chosen)`);
    if ((await free.count()) > 0) return free.first().click();
    await input.press('Escape');
  }
  if ((await create.count()) === 0) throw new Error(`There is no way to mend "${message}"`);
  await create.click();
}

/** `name` is the class as the app words it. */
export async function makeObject(app, name) {
  await app.getByRole('heading', { level: 2 }).getByRole('button').click();
  const create = app.getByRole('button', { name: new RegExp(`^New ${name}$`, 'i') });
  // A singleton may have been made already, as another's partner.
  if ((await create.count()) === 0) return;
  await create.click();
  const form = app.locator('rl-create-form');
  const submit = form.getByRole('button', { name: 'Create', exact: true });
  const created = app.getByRole('status').filter({ hasText: /^Created / });
  const faulty = form.locator('[aria-invalid]:focus, #foot:focus');
  const tried = new Set();
  await submit.waitFor();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    await fillBlanks(form);
    await submit.press('Enter');
    await created.or(faulty).waitFor();
    if ((await created.count()) > 0) return;
    const { id, role } = await faulty.evaluate((one) => ({ id: one.id, role: one.role }));
    const message = (
      await form.locator(id === 'foot' ? '#foot' : `#${id}-notes`).innerText()
    ).trim();
    if (role !== 'combobox') throw new Error(`The form says "${message}"`);
    await mendPicker(form, id, message, tried);
  }
  throw new Error(`The form is still refused after ${MOST_ROUNDS} rounds`);
}
