import { expect, test } from 'vitest';
import { compile } from '../../generator/compile.js';
import { hideableMembers } from '../../generator/rooms.js';
import { folderWith } from '../support/models.js';

test('a derived value has undefined in its type only if its code leads to a secret', () => {
  const folder = folderWith({
    'weigh.ts': 'export const weigh = (one: object): number => Object.keys(one).length;',
    'model.ump': `
      import { weigh } from './weigh.js';
      class Note { visible [false]; }
      class Spy {
        name;
        alias;
        Integer code visible [$viewer == this];
        1 -- * Note notes;
        mood visible [false] { Calm { fret -> Tense; String look() { return 'calm'; } } Tense {} }
        Integer twice() { return 2 * code; }
        after getAlias { aAlias += code; }

        String loud = { name.toUpperCase() }
        Integer letters = { loud.length }
        Integer told visible [true] = { code }
        Integer retold = { told + 1 }

        Integer direct = { code }
        Integer onward = { direct }
        Integer byAccessor = { numberOfNotes() }
        Integer byMethod = { twice() }
        String byState = { look() }
        String byInjection = { alias }
        Integer byImport = { weigh(this) }
        Integer byWorld = { $world.all(Spy).length }
        Optional<Note> absent visible [true] = { notes[0] ?? null }
      }`,
  });
  const { model } = compile(`${folder}/model.ump`, `${folder}/generated`, []);
  expect(hideableMembers(model, model.classes.get('Spy')).sort().join(' ')).toBe(
    'absent byAccessor byImport byInjection byMethod byState byWorld code direct mood onward',
  );
});
