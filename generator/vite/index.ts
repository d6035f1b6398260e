// `ruleloom/vite`: generates a project's models for Vite's server and its build.

import { existsSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import type { Plugin } from 'vite';
import { inputsOf } from '../inputs.js';
import { failureOf } from './overlay.js';
import { Project, type RuleloomOptions } from './project.js';
import { Session } from './session.js';

export type { RuleloomOptions };

/** Generates the models before Vite starts and on each save, and shows their errors in its overlay. */
export function ruleloom(options: RuleloomOptions = {}): Plugin {
  let project: Project;
  let session: Session | undefined;
  /** A restart makes the new server before it closes the old. */
  const sessions = new WeakMap<object, Session>();

  /** Whether a model's errors have kept this file from ever being written. */
  const isWithheld = (path: string): boolean =>
    session !== undefined &&
    session.errors.length > 0 &&
    resolve(path).startsWith(project.out + sep) &&
    !existsSync(dirname(path));

  return {
    name: 'ruleloom',

    configResolved(config) {
      project = new Project(options, config);
    },

    async configureServer(server) {
      // With no watching, as under `vitest run`, nothing could mend an error later.
      if (server.config.server.watch === null) {
        const { errors } = project.generate();
        project.print(errors);
        if (errors.length > 0) throw new Error('A model has errors, so it was not generated.');
        return;
      }
      session = new Session(project, server);
      sessions.set(server.environments.client, session);
      await session.start();
    },

    buildStart() {
      if (this.environment.mode !== 'build') return;
      const { generated, all, errors } = project.generate();
      for (const path of [...project.roots, ...all.flatMap(inputsOf)])
        if (existsSync(path)) this.addWatchFile(path);
      const faults = errors.length > 0 ? errors : project.typeErrorsIn(generated);
      project.print(faults);
      if (faults.length > 0) this.error('A model has errors, which are listed above.');
    },

    // Otherwise the overlay would tell of a missing file, and not of why it is missing.
    resolveId(source, importer, how) {
      // The scan for dependencies reads files by itself, and passes over what is not resolved.
      if ('scan' in how && how.scan) return null;
      if (!importer || !source.startsWith('.')) return null;
      const path = resolve(dirname(importer), source).replace(/\.js$/, '.ts');
      return isWithheld(path) ? path.replaceAll(sep, '/') : null;
    },

    load(id) {
      if (isWithheld(id)) throw failureOf(session!.errors);
    },

    hotUpdate: {
      order: 'post',
      handler({ file, modules }) {
        // Any update takes the overlay away, even one of a style sheet.
        if (this.environment.name === 'client') setImmediate(() => session?.showErrors());
        return session?.reloads.hasToldOf(file)
          ? modules.filter((one) => one.file !== file)
          : undefined;
      },
    },

    closeBundle() {
      return sessions.get(this.environment)?.close();
    },
  };
}

export default ruleloom;
