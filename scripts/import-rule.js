// A rule for the linter: which folder may import which. docs/development.md has the same table.

import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/**
 * @typedef {object} Layer
 * @property {string} folder
 * @property {string[]} imports What it may import, beside its own files.
 * @property {string[]} [types] What it may import with `import type` alone.
 * @property {boolean} [inBrowser] If so, it may not import Node's modules.
 */

const FRAMEWORK = ['generator', 'runtime', 'rooms', 'ui'];
const ROOM_CLIENT = 'rooms/client';

/**
 * A file belongs to the first layer that holds it.
 *
 * @type {Layer[]}
 */
const LAYERS = [
  { folder: 'models', imports: [], types: ['generated', 'runtime/verify'], inBrowser: true },
  { folder: 'generator', imports: ['runtime'] },
  { folder: 'generated', imports: ['runtime', 'models'], inBrowser: true },
  { folder: 'runtime/bots', imports: ['runtime/index', 'runtime/foresight'], inBrowser: true },
  { folder: 'runtime/verify', imports: ['runtime/index', 'runtime/workings'], inBrowser: true },
  { folder: 'runtime', imports: [], inBrowser: true },
  { folder: 'rooms', imports: ['runtime'] },
  { folder: 'games', imports: ['runtime', 'generated'] },
  {
    folder: 'ui/games',
    imports: ['runtime', ROOM_CLIENT, 'ui', 'games', 'generated'],
    inBrowser: true,
  },
  { folder: 'ui', imports: ['runtime', ROOM_CLIENT], inBrowser: true },
  { folder: 'site', imports: [...FRAMEWORK, 'models', 'generated', 'games', 'ui/games'] },
  { folder: 'cli', imports: FRAMEWORK },
];

const root = dirname(import.meta.dirname);
/** @type {unknown} */
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const { exports: entries } =
  /** @type {{ exports: Record<string, string | { 'ruleloom-source': string }> }} */ (manifest);

/**
 * From the root, and without its extension or a bundler's query.
 *
 * @param {string} file
 */
function pathOf(file) {
  return relative(root, file)
    .replaceAll(sep, '/')
    .replace(/(\.\w+)?(\?.*)?$/, '');
}

/**
 * Leave to import `ui` is no leave to import the games within it.
 *
 * @param {string} folder
 * @param {string} path
 * @returns {boolean}
 */
function holds(folder, path) {
  return `${path}/`.startsWith(`${folder}/`) && !(folder === 'ui' && holds('ui/games', path));
}

/**
 * @param {Layer} layer
 * @param {string} importer
 * @param {string} specifier
 * @param {boolean} isType
 * @returns {'node' | 'entry' | 'types' | 'layer' | null}
 */
function faultOf(layer, importer, specifier, isType) {
  if (isBuiltin(specifier) || specifier.startsWith('node:')) return layer.inBrowser ? 'node' : null;

  let file;
  if (/^ruleloom(\/|$)/.test(specifier)) {
    const entry = entries[specifier.replace('ruleloom', '.')];
    if (entry === undefined) return 'entry';
    file = resolve(root, typeof entry === 'string' ? entry : entry['ruleloom-source']);
  } else if (specifier.startsWith('.') || isAbsolute(specifier)) {
    file = resolve(dirname(importer), specifier);
  } else {
    return null;
  }

  const path = pathOf(file);
  if (['package', layer.folder, ...layer.imports].some((one) => holds(one, path))) return null;
  if (layer.types?.some((one) => holds(one, path))) return isType ? null : 'types';
  return 'layer';
}

/**
 * @typedef {Parameters<import('oxlint/plugins-dev').RuleTester['run']>[1]} Rule
 * @typedef {{ type: string, range: [number, number] }} Node
 * @typedef {{ type: string, value?: unknown, quasis?: { value: { raw: string } }[] }} Source
 */

/** @type {Rule} */
const importRule = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      layer: "{{folder}}/ may not import '{{specifier}}'. Of other folders it may use {{allowed}}.",
      types: "{{folder}}/ may import only types from '{{specifier}}'. Write `import type`.",
      node: "{{folder}}/ runs in browsers, so it may not import '{{specifier}}'.",
      entry: "'{{specifier}}' is not among the exports of package.json.",
    },
  },
  create(context) {
    const layer = LAYERS.find(({ folder }) => holds(folder, pathOf(context.filename)));
    if (!layer) return {};
    const allowed =
      [...layer.imports, ...(layer.types ?? []).map((one) => `the types of ${one}`)].join(', ') ||
      'none';

    /**
     * @param {Node} node
     * @param {Source | null | undefined} source
     * @param {boolean} isType
     */
    const judge = (node, source, isType) => {
      // A template is judged by its fixed start.
      const specifier = source?.quasis?.[0]?.value.raw ?? source?.value;
      if (typeof specifier !== 'string') return;
      const messageId = faultOf(layer, context.filename, specifier, isType);
      if (messageId)
        context.report({ node, messageId, data: { folder: layer.folder, specifier, allowed } });
    };

    /**
     * `import { type A }` does not count as a type's import, since it still loads the module.
     *
     * @param {Node & { source?: Source | null, importKind?: string, exportKind?: string }} node
     */
    const judgeStatement = (node) =>
      judge(node, node.source, (node.importKind ?? node.exportKind) === 'type');

    return {
      ImportDeclaration: judgeStatement,
      ImportExpression: judgeStatement,
      ExportAllDeclaration: judgeStatement,
      ExportNamedDeclaration: judgeStatement,
      TSImportType: (/** @type {Node & { source?: Source | null }} */ node) =>
        judge(node, node.source, true),
    };
  },
};

/** @type {{ meta: { name: string }, rules: Record<string, Rule> }} */
const plugin = { meta: { name: 'ruleloom' }, rules: { imports: importRule } };

export default plugin;
