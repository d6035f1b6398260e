// Has API Extractor list all that each entry of the package exports or mentions.

import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from '@microsoft/api-extractor';

interface Entry {
  /** As it is imported. */
  readonly name: string;
  /** Of its report. */
  readonly fileName: string;
  readonly types: string;
}

export interface Report extends Omit<Entry, 'types'> {
  readonly text: string;
}

export const root = join(import.meta.dirname, '../..');

function entries(): Entry[] {
  const { exports } = JSON.parse(fs.readFileSync(join(root, 'package.json'), 'utf8')) as {
    exports: Record<string, string | { types: string }>;
  };
  return Object.entries(exports).flatMap(([name, target]) =>
    typeof target === 'string'
      ? []
      : {
          name: `ruleloom${name.slice(1)}`,
          fileName: `${name.slice(2).replaceAll('/', '-')}.api.md`,
          types: target.types,
        },
  );
}

/**
 * Lays the declarations out beside an installed copy of themselves. One entry then sees another as
 * a package, and its report names that entry's types without repeating them.
 */
function declareIn(stage: string): void {
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const dist = join(stage, 'dist');
  const flags = ['--project', 'tsconfig.build.json', '--emitDeclarationOnly', '--outDir', dist];
  execFileSync(process.execPath, [tsc, ...flags], { cwd: root, stdio: 'inherit' });
  fs.writeFileSync(join(stage, 'package.json'), '{ "name": "ruleloom", "type": "module" }');
  fs.cpSync(dist, join(stage, 'node_modules/ruleloom/dist'), { recursive: true });
  fs.cpSync(join(root, 'package.json'), join(stage, 'node_modules/ruleloom/package.json'));
}

function configOf({ fileName, types }: Entry, stage: string): ExtractorConfig {
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(stage, 'package.json'),
    configObject: {
      projectFolder: stage,
      mainEntryPointFilePath: join(stage, types),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { target: 'ES2023', module: 'NodeNext', strict: true, types: ['node'] },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: fileName,
        reportFolder: stage,
        reportTempFolder: join(stage, 'temp'),
        // A type that an export mentions is public too, exported or not.
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        extractorMessageReporting: silent,
        tsdocMessageReporting: silent,
      },
    },
  });
}

/** Works in the empty folder `stage`. Null if the declarations have errors, which are printed. */
export function extractIn(stage: string): Report[] | null {
  declareIn(stage);
  const all = entries();
  const configs = all.map((entry) => configOf(entry, stage));
  const compilerState = CompilerState.create(configs[0]!, {
    additionalEntryPoints: configs.map((config) => config.mainEntryPointFilePath),
  });
  const results = configs.map((config) =>
    Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback(message) {
        // Its own news is of files of the stage, which is about to be removed.
        message.handled = message.messageId.startsWith('console-');
      },
    }),
  );
  if (results.some(({ errorCount }) => errorCount > 0)) return null;
  return all.map(({ name, fileName }) => ({
    name,
    fileName,
    text: fs.readFileSync(join(stage, fileName), 'utf8'),
  }));
}
