// What all self-contained browser files have in common: how they are built, and their notices.

import type { BuildOptions, Metafile } from 'esbuild';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { runsFromSource } from '../package.js';

export const FOR_BROWSERS = {
  bundle: true,
  platform: 'browser',
  target: 'es2023',
  conditions: runsFromSource ? ['ruleloom-source', 'module'] : ['module'],
  define: { 'process.env.NODE_ENV': '"production"' },
  minify: true,
  legalComments: 'none',
  metafile: true,
  write: false,
  logLevel: 'silent',
} as const satisfies BuildOptions;

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const COPYRIGHT = /^ *Copyright (\(c\)|©|\d).*/gim;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly repository?: string | { readonly url: string };
}

function noticeOf(folder: string): string {
  const text = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const { name, version, license, repository } = JSON.parse(text('package.json')) as Manifest;
  const source = typeof repository === 'object' ? repository.url : repository;
  const holders = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^licen[cs]e/i.test(entry.name))
    .flatMap((entry) => text(entry.name).match(COPYRIGHT) ?? []);
  const facts = [`${name} ${version}`, license, source, ...holders.map((line) => line.trim())];
  return facts.filter(Boolean).join(', ').replace(/\s+/g, ' ');
}

/** A comment for each package in a build whose paths are from `folder`, with its licence. */
export function noticesOf({ outputs }: Metafile, folder: string): string[] {
  const packages = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => PACKAGE.exec(resolve(folder, path).replaceAll(sep, '/'))?.[0] ?? []);
  return [...new Set(packages)]
    .filter((path) => existsSync(join(path, 'package.json')))
    .map((path) => `//! Includes ${noticeOf(path)}`)
    .sort();
}
