// Goes through every screen of Mafia with one browser, and calls `look(name, page)` at each.

import { eventually } from '../ui/site.js';
import { phoneOn } from './party.js';

const NAMES =
  `Bo,Cyrus,Dee,Eleni,Farid,Gwen,Hiro,Ines,Jamal,Katarzyna Wiśniewska-Kowalczyk,Leo,Mina,
Noor,Oskar,Priya,Quentin,Rosa,Sam,Tomás`.split(/,\s*/);

export async function tourDoor(page, look) {
  const ann = phoneOn(page, 'Ann');
  await ann.sees('How it goes');
  await look('main', page);
  await ann.press('Create a room');
  await ann.sees('Each night turn');
  await look('settings', page);
  await ann.press('Open the room');
  await ann.sees('Your real name');
  await look('name', page);
  await ann.join();
  await look('lobby-alone', page);
  await page.getByText('Change the rules').click();
  await look('rules', page);
}

/** Ann has the browser. With four players the game ends at the first verdict. */
export async function tourGame(party, page, size, look) {
  const ann = phoneOn(page, 'Ann');
  const show = async (title, name) => (await ann.reaches(title), look(name, page));
  const code = await party.create();
  const others = [];
  for (const name of NAMES.slice(0, size - 1)) others.push(await party.seat(code, name));
  await page.goto(`${party.url}/room/${code}`);
  await ann.join();
  await ann.press('Surprise me');
  await look('character', page);
  await ann.press('That’s me');
  await ann.press('Turn clockwise');
  await look('seats', page);
  await ann.press('Sit here');
  await ann.press('I am ready');
  await ann.sees('about to start');
  await look('countdown', page);
  party.pass(60);
  await show('Who are you?', 'deal');
  await page.getByRole('button', { name: 'see your role' }).click();
  await look('role', page);
  party.pass();
  await show('The debate', 'debate');

  const living = () => others.filter(({ me }) => me.isAlive);
  const vote = async (choose) => {
    await eventually(() => living().every(({ town }) => town.$isIn('phase', 'Vote'))).toBe(true);
    for (const [index, one] of living().entries()) {
      await one.send('vote', { suspect: one.named(choose(index)) });
    }
  };
  party.pass();
  await ann.reaches('The vote');
  // A tie, so that the game goes on whatever the roles are.
  await vote((index) => (index % 2 === 0 ? NAMES[1] : 'Bo'));
  await look('vote', page);
  await ann.tile('Bo').click();
  await show('The verdict', 'tie');
  party.pass();
  await show('The bodyguard wakes', 'night');
  await ann.tile('Bo').click();
  await ann.press('Whisper');
  await look('whisper', page);
  await ann.press('My role');
  await look('night-role', page);
  for (const title of ['The detective wakes', 'The mafia wake', 'Dawn']) {
    party.pass();
    await ann.reaches(title);
  }
  await look('dawn', page);
  for (const title of ['The debate', 'The vote']) {
    party.pass();
    await ann.reaches(title);
  }
  await vote(() => 'Ann');
  await ann.tile('Bo').click();
  await show('The verdict', 'verdict');
  await page.getByText('Learn every secret').click();
  await look('dead', page);
  await ann.press('Yes, show me');
  await ann.press('See everything');
  await look('watching', page);

  // The mafia strike each night, and nobody stops them.
  const [{ town }] = others;
  while (!town.$isIn('phase', 'Over')) {
    const before = JSON.stringify(town.phase);
    const boss = living().find(({ me }) => me.role === 'Mafioso');
    const victim = living().find(({ me }) => me.role !== 'Mafioso');
    if (boss && town.$isIn('phase', 'Mafia')) {
      await boss.send('point', { target: boss.named(victim.name), turn: 'Mafioso' });
    }
    party.pass();
    await eventually(() => JSON.stringify(town.phase)).not.toBe(before);
  }
  await show(/win|deserted/, 'over');
}
