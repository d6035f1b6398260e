// A whole game between six browsers, who know only what their screens tell them.

import { expect } from 'vitest';
import { eventually } from '../ui/site.js';
import { SECONDS } from './party.js';
import { brightnessOf } from './pixels.js';

const all = (phones, act) => Promise.all(phones.map(act));

async function gather(party) {
  const ann = await party.phone('Ann');
  await ann.press('Create a room');
  for (const timer of ['The vote', 'Each night turn', 'Announcements']) {
    await ann.page.getByLabel(timer).fill(String(SECONDS));
  }
  await ann.page.getByLabel('Mafiosi').fill('2');
  await ann.press('Open the room');
  await ann.join();
  const code = await ann.part('code').textContent();
  const bo = await party.phone('Bo');
  await bo.page.getByLabel('Room code').fill(code.toLowerCase());
  await bo.press('Join');
  const guests = [bo, ...(await all(['Cy', 'Di', 'Ed', 'Flo'], (name) => party.phone(name, code)))];
  await all(guests, (phone) => phone.join());
  const phones = [ann, ...guests];
  await all(phones, (phone) => phone.getReady());
  await ann.sees('about to start');
  return { code, phones };
}

/** All that a neighbour could see of a night turn, but for whose own tile is greyed out. */
function glanceAt({ page, name }) {
  return page.locator('rl-mafia').evaluate(({ shadowRoot }, own) => {
    const stage = shadowRoot.querySelector('.screen').cloneNode(true);
    stage.querySelector('.ring').remove();
    for (const tile of stage.querySelectorAll('.tile')) {
      const isOwn = tile.querySelector('b').textContent === own;
      if (isOwn) tile.setAttribute('aria-disabled', 'false');
      tile.removeAttribute('aria-pressed');
    }
    return stage.innerHTML.replace(/<!--.*?-->/g, '');
  }, name);
}

async function expectAlike(phones) {
  expect(new Set(await all(phones, glanceAt)).size).toBe(1);
}

export async function playSixPhones(party) {
  const { code, phones } = await gather(party);
  const reach = (title) => all(phones, (phone) => phone.reaches(title));
  const pass = (title) => (party.pass(), reach(title));
  party.pass(3);
  await reach('Who are you?');
  const cards = await all(phones, (phone) => phone.card());
  const dealt = (role) => phones.filter((_, index) => cards[index].startsWith(role));
  const [[boss, henchman], [detective], [bodyguard], [citizen, other]] = [
    'Mafioso',
    'Detective',
    'Bodyguard',
    'Citizen',
  ].map(dealt);
  expect(cards[phones.indexOf(boss)]).toContain(`With you: ${henchman.name}.`);
  await all(phones, (phone) => phone.press('I know my role'));
  await reach('The debate');

  const late = await party.phone('Gil', code);
  await late.sees('The game has already started');
  await late.page.close();

  // The server restarts in the middle of the vote, which keeps its votes and its deadline.
  await all(phones, (phone) => phone.press('Ready to vote'));
  await reach('The vote');
  await citizen.tile(other.name).click();
  await boss.sees(`from ${citizen.name}`);
  party.pass(45);
  await party.stop();
  await boss.sees('Reconnecting');
  await party.start();
  await all(phones, ({ page }) => page.getByText('Reconnecting').waitFor({ state: 'hidden' }));
  await eventually(() => boss.part('clock').textContent()).toMatch(/^(1:(0\d|1[0-5])|0:\d\d)$/);
  await boss.sees(`from ${citizen.name}`);
  await citizen.press('Take back my vote');
  await boss.sees('0 of 6 have voted');
  party.pass(75);
  await boss.sees('Nobody voted');

  /** Each taps whom `choices` says, or else the citizen, who taps the other. */
  async function nightTurn(title, living, choices) {
    await pass(title);
    await expectAlike(living);
    await all(living, async (phone) => {
      const target = choices.get(phone) ?? (phone === citizen ? other : citizen);
      await phone.tile(target.name).click();
      await phone.press('Whisper');
      await phone.sees(`You point at ${target.name}.`);
      await phone.cover('whisper');
    });
    await expectAlike(living);
  }

  await nightTurn('The bodyguard wakes', phones, new Map([[bodyguard, detective]]));
  await nightTurn('The detective wakes', phones, new Map([[detective, boss]]));

  // The detective's phone is away while the finding is made.
  const link = detective.page.url();
  await detective.page.goto('about:blank');
  party.pass();
  await detective.page.goto(link);
  await reach('The mafia wake');
  await all(phones, ({ page }) => page.evaluate('scrollTo(0, 0)'));
  const brightness = await all(phones, ({ page }) => brightnessOf(page));
  expect(Math.max(...brightness) - Math.min(...brightness)).toBeLessThan(2);
  expect(await detective.card()).toMatch(/^Detective /);
  expect(await detective.whisper()).toContain(`${boss.name} is a mafioso.`);

  // Nor does a refusal show on the screen.
  await boss.tile(henchman.name).click();
  await all(
    phones.filter((phone) => phone !== boss),
    (phone) => phone.tile((phone === other ? citizen : other).name).click(),
  );
  await eventually(boss.whisper).toContain('The mafia spare their own.');
  await eventually(boss.whisper).toContain(`${henchman.name} points at ${other.name}.`);
  await eventually(citizen.whisper).toBe(`You point at ${other.name}.`);
  await expectAlike(phones);
  await pass('Dawn');
  await citizen.sees(`${other.name} is found dead`);
  await other.sees('You are out');
  await other.page.getByText('Learn every secret').click();
  await other.press('Yes, show me');
  await other.press('See everything');
  await eventually(() => other.part('cast').innerText()).toContain(`${boss.name} Mafioso`);
  expect(await henchman.part('cast').innerText()).not.toMatch(/Mafioso|Citizen/);

  async function voteOut(suspect, voters) {
    await pass('The debate');
    await pass('The vote');
    await all(voters, (phone) => phone.tile(suspect.name).click());
    await suspect.tile(detective.name).click();
    await reach('The verdict');
    await citizen.sees(`Old ${suspect.name} was a mafioso.`);
  }

  const town = [citizen, detective, bodyguard];
  await voteOut(boss, [...town, henchman]);
  const living = [...town, henchman];
  await nightTurn('The bodyguard wakes', living, new Map([[citizen, detective]]));
  await pass('The detective wakes');
  await nightTurn('The mafia wake', living, new Map([[citizen, detective]]));
  await pass('Dawn');
  await citizen.sees('A quiet night');
  await voteOut(henchman, town);

  await pass('The citizens win');
  await other.sees('You were on the winning side');
  await boss.sees(
    `The bodyguard watched over ${citizen.name}. The mafia went for ${citizen.name}.`,
  );
  expect(await boss.part('cast').innerText()).toContain(`${detective.name} Detective`);
  await all(phones, (phone) => phone.press('Another round'));
  await boss.sees('about to start');
  party.pass(3);
  await reach('Who are you?');
}
