// A model as far as it can be understood, whatever its faults: what requests are answered from.

import type { ts } from 'ts-morph';
import type { Cache } from '../cache.js';
import { Report } from '../diagnostics/report.js';
import { realPathOf, type Disk } from '../disk.js';
import { load, type Loaded } from '../load.js';
import type { Memo } from '../memo.js';
import type { Model } from '../model.js';
import type { Declarations } from '../resolve/gather.js';
import { resolve } from '../resolve/resolve.js';
import type { Source } from '../source.js';
import type { ClassDeclaration, Statement } from '../syntax/tree.js';
import { Family } from './names/family.js';
import { Types } from './types.js';

export interface Settings {
  readonly lenient: boolean;
  /** Absolute. */
  readonly lib: readonly string[];
}

/** All that reading a model depends on, but for the texts. */
export interface Setting extends Settings {
  /** The model's entry file or folder. */
  readonly path: string;
  /** Where it would be generated. */
  readonly folder: string;
  readonly cache: Cache;
  readonly parsed: Memo<ts.SourceFile>;
}

const HOST = '$Host';

/** The name to show for a class, which for a stand-in is that of its trait. */
export function shownName({ name }: { readonly name: string }): string {
  return name.replace(HOST, '');
}

/** A trait's code means something only in a class, so one that no class uses gets a stand-in. */
function hostsFor(statements: readonly Statement[]): ClassDeclaration[] {
  const family = new Family(statements);
  return statements.flatMap((trait) => {
    if (trait.kind !== 'class' || trait.form !== 'trait' || family.isUsed(trait.name.text)) {
      return [];
    }
    const { name } = trait;
    return {
      ...trait,
      form: 'class',
      name: { ...name, text: HOST + name.text },
      typeParameters: [],
      members: [{ ...name, kind: 'isA', name, adjustments: [] }],
    };
  });
}

export class Reading {
  readonly setting: Setting;
  readonly disk: Disk;
  readonly loaded: Loaded;
  readonly model: Model;
  readonly declarations: Declarations;
  readonly family: Family;
  readonly types: Types;

  constructor(setting: Setting, disk: Disk) {
    const { path, lib, lenient, cache } = setting;
    const report = new Report(lenient);
    this.setting = setting;
    this.disk = disk;
    this.loaded = load(path, lib, report, cache, disk);
    cache.sweep(false);
    const statements = [...this.loaded.statements, ...hostsFor(this.loaded.statements)];
    const { model, declarations } = resolve({ ...this.loaded, statements }, report);
    this.model = model;
    this.declarations = declarations;
    this.family = new Family(statements);
    this.types = new Types(model, setting);
  }

  sourceAt(path: string): Source | undefined {
    return this.loaded.texts[this.loaded.files.indexOf(realPathOf(path))];
  }

  /** As written, with the mixsets that are not in use. */
  statementsOf(source: Source): readonly Statement[] {
    return this.setting.cache.parse(source, new Report(this.setting.lenient));
  }
}
