// Answers the editor's questions about a document.

import {
  MarkupKind,
  type CompletionItem,
  type Connection,
  type Range,
  type TextDocumentPositionParams,
  type TextEdit,
} from 'vscode-languageserver';
import { Report } from '../diagnostics/report.js';
import { formatModel } from '../format/index.js';
import { libraryFolders } from '../load.js';
import type { Source, Span } from '../source.js';
import { decode } from '../syntax/decode.js';
import { parse } from '../syntax/parse.js';
import type { Checker } from './checker.js';
import { completionsAt } from './completion/index.js';
import { fixFor } from './findings.js';
import { hoverAt } from './hover.js';
import { isWithin } from './membership.js';
import { definitionsAt, distinct, referencesAt, type Cursor } from './navigation.js';
import { outlineOf } from './outline.js';
import { renamable, renameAt } from './rename.js';
import type { Workspace } from './workspace.js';

function firstOfEachLabel(items: readonly CompletionItem[]): CompletionItem[] {
  const labels = new Set<string>();
  return items.filter(({ label }) => !labels.has(label) && labels.add(label));
}

export function answerRequests(
  connection: Connection,
  workspace: Workspace,
  checker: Checker,
): void {
  const rangeOf = (span: Span): Range => workspace.documents.rangeOf(span);
  const atCursor =
    <Params extends TextDocumentPositionParams, Answer>(
      answer: (cursor: Cursor, params: Params) => Answer,
    ) =>
    (params: Params): Answer | null => {
      const cursor = workspace.cursorAt(params.textDocument.uri, params.position);
      return cursor && answer(cursor, params);
    };
  const sourceOf = (uri: string): Source | null => {
    const { paths, disk } = workspace.documents;
    const path = paths.get(uri);
    return path === undefined ? null : decode(path, disk.read(path));
  };
  const isShared = (path: string): boolean =>
    libraryFolders(workspace.settings.lib).some((folder) => isWithin(folder, path)) ||
    workspace.readingsOf(path).length > 1;

  connection.onCompletion(
    atCursor((cursor) => {
      const { start, items } = completionsAt(cursor);
      const range = rangeOf({ source: cursor.source, start, end: cursor.offset });
      return firstOfEachLabel(items).map((item, index) => ({
        ...item,
        sortText: String(index).padStart(5, '0'),
        textEdit: { range, newText: item.label },
      }));
    }),
  );

  connection.onHover(
    atCursor((cursor) => {
      const found = hoverAt(cursor);
      if (!found) return null;
      return {
        range: rangeOf(found.span),
        contents: { kind: MarkupKind.Markdown, value: found.markdown },
      };
    }),
  );

  connection.onDefinition(
    atCursor((cursor) => definitionsAt(cursor).map((span) => workspace.documents.locationOf(span))),
  );

  connection.onReferences(
    atCursor((cursor, { context }) => {
      const spans = referencesAt(cursor, (path) => workspace.readingsOf(path))
        .filter(({ role }) => context.includeDeclaration || role !== 'declaration')
        .map(({ span }) => span);
      return distinct(spans)
        .sort((a, b) => a.source.path.localeCompare(b.source.path) || a.start - b.start)
        .map((span) => workspace.documents.locationOf(span));
    }),
  );

  connection.onPrepareRename(atCursor((cursor) => rangeOf(renamable(cursor, isShared).span)));

  connection.onRenameRequest(
    atCursor((cursor, { newName }) => {
      const changes: Record<string, TextEdit[]> = {};
      for (const { span, text } of renameAt(cursor, newName, isShared)) {
        const { uri, range } = workspace.documents.locationOf(span);
        (changes[uri] ??= []).push({ range, newText: text });
      }
      return { changes };
    }),
  );

  connection.onDocumentSymbol(({ textDocument: { uri } }) => {
    const source = sourceOf(uri);
    return source && outlineOf(parse(source, new Report()).statements, rangeOf);
  });

  connection.onDocumentFormatting(({ textDocument: { uri } }) => {
    const { documents, settings } = workspace;
    const path = documents.paths.get(uri);
    if (path === undefined) return null;
    const document = documents.documentAt(path)!;
    const text = document.getText();
    const formatted = formatModel({ path, text }, settings);
    if (!formatted.ok || formatted.text === text) return [];
    const range = { start: document.positionAt(0), end: document.positionAt(text.length) };
    return [{ range, newText: formatted.text }];
  });

  connection.onCodeAction(({ textDocument: { uri }, range }) =>
    checker
      .findingsFor(uri)
      .filter(({ fault: { line } }) => range.start.line < line && line <= range.end.line + 1)
      .flatMap((finding) => fixFor(workspace.documents, finding) ?? []),
  );
}
