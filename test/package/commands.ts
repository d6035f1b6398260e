// Each command at work in the project that `ruleloom init` makes, outside the checkout.

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, serving } from './project.js';

const ROOM = `use lib:room.ump;
class Player { name; }
class Hall {
  isA Room;
  status { Open { join(String name) / { $world.create(Player, { name }); }; } }
}`;

const NIM = `class Game {
Integer stones = 5;
status {
Playing {
take(Integer count in [2, 3]) [count <= stones] / { stones -= count; };
when(stones == 0) -> Over;
}
end Over {}
}
}`;

const SCENARIO = `const stones: number = 6;
export default {
  setUp: (world, { Game }) => world.create(Game, { stones }),
  isOver: (game) => game.stones < 2,
};`;

export const NPM_WARNING = /EBADENGINE|ERESOLVE|peer|deprecated/i;

/** `project` gives a folder in which `init` and `npm install` have run. */
export function testCommands(project, open) {
  const write = (path, text) => writeFileSync(join(project(), path), text);
  const ruleloom = (words) => run(project(), `npx --no ruleloom ${words}`);

  test('npm test generates, and passes', async () => {
    expect((await run(project(), 'npm test')).stdout).toMatch(/1 passed/);
  });

  test('npm run dev shows the model in the inspector', async () => {
    const page = await open(await serving(project(), 'npm run dev'));
    await expect(page.getByText('Member').first().waitFor()).resolves.toBeUndefined();
  });

  test('verify finds a dead end, and follows a scenario round it', async () => {
    write('nim.ump', NIM);
    await expect(ruleloom('verify nim.ump')).rejects.toThrow(/exited with 1[^]*\[dead-end]/);
    write('six.mts', SCENARIO);
    const { stdout, stderr } = await ruleloom('verify nim.ump --scenario six.mts');
    rmSync(join(project(), 'six.mts'));
    expect([stdout, stderr]).toEqual([expect.stringContaining('The search was complete'), '']);
  });

  test('fmt indents a model', async () => {
    write('plain.ump', NIM);
    await ruleloom('fmt plain.ump');
    expect(readFileSync(join(project(), 'plain.ump'), 'utf8')).toContain('\n    end Over {}\n');
  });

  test('serve makes a room', async () => {
    write('hall.ump', ROOM);
    const url = await serving(project(), 'npx --no ruleloom serve hall.ump --out .ruleloom');
    const response = await fetch(new URL('api/rooms', url), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ game: 'hall', settings: {} }),
    });
    expect(response.status).toBe(201);
  });
}
