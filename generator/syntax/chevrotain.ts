// Loads Chevrotain from the single-file build that it ships. Its package entry pulls in some 640
// modules of lodash, which takes ten times as long, and every command would pay for that.

import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type * as Chevrotain from 'chevrotain';

const entry = pathToFileURL(createRequire(import.meta.url).resolve('chevrotain'));
const build = (await import(new URL('../chevrotain.mjs', entry).href)) as typeof Chevrotain;

export const { createToken, EmbeddedActionsParser, EOF, isRecognitionException } = build;
