// The files of a new project. docs/tutorial.md starts from them.

import { manifest } from './dependency.js';

const MODEL = `// The rules. The types, the page and the reasons for refusals all follow from this file.

class Member {
  name;
  [name.trim() != "" else "A member needs a name"]
  0..1 borrower -- * Book books;
  [books.length <= 2 else "\${name} may have only 2 books at once"]
}

class Book {
  title;
  status {
    OnShelf {
      borrow(Member member) / { borrower = member; } -> OnLoan;
    }
    OnLoan {
      borrow refuse "\${title} is out on loan";
      bringBack / { borrower = null; } -> OnShelf;
    }
  }
}
`;

const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Library</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="/style.css" />
    <script type="module" src="/main.ts"></script>
  </head>
  <body>
    <main>
      <h1>My library</h1>
      <rl-app model="library"></rl-app>
    </main>
  </body>
</html>
`;

const STYLE = `:root {
  color-scheme: light dark;
  font-family: system-ui, sans-serif;
}

body {
  max-width: 64rem;
  margin: 0 auto;
  padding: 1rem;
}
`;

const SCRIPT = `import { provideModel } from 'ruleloom/ui';
import 'ruleloom/ui/register';
import { model } from './generated/library/index.js';

provideModel(model);
`;

const TEST = `import { expect, test } from 'vitest';
import { Book, createWorld, Member } from '../generated/library/index.js';

test('a book is lent to one member at a time', () => {
  const world = createWorld();
  const ada = world.create(Member, { name: 'Ada' });
  const bob = world.create(Member, { name: 'Bob' });
  const emma = world.create(Book, { title: 'Emma' });

  emma.borrow(ada);
  expect(() => emma.borrow(bob)).toThrow('Emma is out on loan');
  expect(emma.borrower).toBe(ada);
});
`;

const VITE = `import { ruleloom } from 'ruleloom/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [ruleloom()],
  server: { host: '127.0.0.1', port: Number(process.env.PORT || 3000) },
});
`;

const TYPESCRIPT = `{
  "compilerOptions": {
    "target": "ES2023",
    "module": "NodeNext",
    "strict": true,
    "skipLibCheck": true,
    "noEmit": true
  }
}
`;

const README = `# Library

The rules are in \`models/library/library.ump\`. Run \`npm install\`, and then:

| Command | What it does |
| --- | --- |
| \`npm start\` | Serves the page, on \`PORT\` or 3000, and updates it on each save. |
| \`npm run dev\` | Runs the model in an inspector. |
| \`npm test\` | Runs the tests in \`test/\`. |
| \`npm run check\` | Checks the model and all types. |
| \`npm run build\` | Builds the page into \`dist/\`, for any static host. |
| \`npm run format\` | Lays out the model's text. |

\`generated/\` is written from the model, so never edit it. The tutorial and the manual are in \`node_modules/ruleloom/docs/\`.
`;

export const FILES: Readonly<Record<string, string>> = {
  'models/library/library.ump': MODEL,
  'index.html': PAGE,
  'style.css': STYLE,
  'main.ts': SCRIPT,
  'test/library.test.ts': TEST,
  'vite.config.js': VITE,
  'tsconfig.json': TYPESCRIPT,
  'README.md': README,
  '.gitignore': 'node_modules/\ngenerated/\ndist/\n.ruleloom/\n',
};

export interface Project {
  readonly name: string;
  readonly private: true;
  readonly type: 'module';
  readonly scripts: Readonly<Record<string, string>>;
  readonly dependencies: Readonly<Record<string, string>>;
  readonly devDependencies: Readonly<Record<string, string>>;
  readonly allowScripts: Readonly<Record<string, boolean>>;
}

function packageNameOf(folderName: string): string {
  const words =
    folderName
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const name = words.join('-').slice(0, 100) || 'library';
  // A package of our name would import itself.
  return name === 'ruleloom' ? 'ruleloom-project' : name;
}

function rangesOf(
  names: readonly string[],
  ranges = manifest.peerDependencies,
): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, ranges[name]!]));
}

/** Its `package.json`, with the tools at the versions that Ruleloom is tested with. */
export function projectFor(folderName: string, ruleloom: string): Project {
  return {
    name: packageNameOf(folderName),
    private: true,
    type: 'module',
    scripts: {
      start: 'vite',
      dev: 'ruleloom dev',
      test: 'ruleloom generate && vitest run',
      check: 'ruleloom check && ruleloom generate && tsc',
      build: 'vite build',
      format: 'ruleloom fmt',
    },
    dependencies: { ...rangesOf(['lit']), ruleloom, ...rangesOf(['xstate', 'zod']) },
    devDependencies: rangesOf(['typescript', 'vite', 'vitest'], manifest.devDependencies),
    allowScripts: { esbuild: true, fsevents: true },
  };
}
