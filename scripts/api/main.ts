// Compares the reports in api/ with each entry's declarations. With --update, it rewrites them.

import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from '@microsoft/api-extractor';

interface Entry {
  /** Of its report. */
  readonly fileName: string;
  readonly types: string;
}

const root = dirname(import.meta.dirname);
const reports = join(root, 'api');

function entries(): Entry[] {
  const { exports } = JSON.parse(fs.readFileSync(join(root, 'package.json'), 'utf8')) as {
    exports: Record<string, string | { types: string }>;
  };
  return Object.entries(exports).flatMap(([name, target]) =>
    typeof target === 'string'
      ? []
      : { fileName: `${name.slice(2).replaceAll('/', '-')}.api.md`, types: target.types },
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
        reportFolder: reports,
        reportTempFolder: stage,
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

/** True if all is well. Each fault is printed, a changed report as a diff. */
function report(stage: string, update: boolean): boolean {
  const all = entries();
  const configs = all.map((entry) => configOf(entry, stage));
  const compilerState = CompilerState.create(configs[0]!, {
    additionalEntryPoints: configs.map((config) => config.mainEntryPointFilePath),
  });
  const results = configs.map((config) =>
    Extractor.invoke(config, {
      compilerState,
      localBuild: update,
      printApiReportDiff: !update,
      messageCallback(message) {
        // Its own advice names files of the stage, which is about to be removed.
        message.handled = /^console-(preamble|api-report-not-copied)$/.test(message.messageId);
      },
    }),
  );

  const leftOver = fs
    .readdirSync(reports)
    .filter((name) => name.endsWith('.api.md') && !all.some(({ fileName }) => fileName === name));
  for (const name of leftOver) {
    if (update) fs.rmSync(join(reports, name));
    else console.error(`api/${name} is the report of no entry.`);
  }
  const changed = all.filter((_, index) => results[index]!.apiReportChanged);
  if (!update) for (const { fileName } of changed) console.error(`api/${fileName} is outdated.`);
  return (
    results.every(({ errorCount }) => errorCount === 0) &&
    (update || changed.length + leftOver.length === 0)
  );
}

const { update } = parseArgs({ options: { update: { type: 'boolean', default: false } } }).values;
// Inside the project, so that the declarations find `xstate`, `zod` and `lit`.
for (const folder of [reports, join(root, '.scratch')]) fs.mkdirSync(folder, { recursive: true });
const stage = fs.mkdtempSync(join(root, '.scratch/api-'));
try {
  declareIn(stage);
  if (report(stage, update)) {
    console.log('api/ is up to date.');
  } else {
    if (!update) console.error('If you meant to change the public API, run: npm run update:api');
    process.exitCode = 1;
  }
} finally {
  fs.rmSync(stage, { recursive: true, force: true });
}
