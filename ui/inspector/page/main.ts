// The script of `ruleloom dev`'s page.

import { register } from '../../base/element.js';
import { receiveActors } from '../foreign/index.js';
import { InspectorElement } from '../inspector.js';
import type { Subject } from '../subject.js';
import { Link } from './link.js';
import { ORIGINS_META, SOCKET_PATHS } from './protocol.js';

register(InspectorElement);
const inspector = document.querySelector('rl-inspector')!;
const origins = document.querySelector<HTMLMetaElement>(`meta[name="${ORIGINS_META}"]`)!.content;

let worlds: readonly Subject[] = [];
let actors: readonly Subject[] = [];

const receiver = receiveActors({
  origins: origins.split(' ').filter(Boolean),
  onChange(subjects) {
    actors = subjects;
    inspector.subjects = [...worlds, ...actors];
  },
});

new Link(location.origin.replace(/^http/, 'ws') + SOCKET_PATHS.page, {
  onWorlds(subjects) {
    worlds = subjects;
    inspector.subjects = [...worlds, ...actors];
  },
  onBuilds(builds) {
    inspector.builds = [...builds];
    // The tab tells of a broken model while the editor is in front.
    const isBroken = builds.some(({ faults }) => faults.some((one) => one.severity === 'error'));
    document.title = `${isBroken ? '✗ ' : ''}Ruleloom`;
  },
  onActorMessage: (message, channel) => receiver.take(message, `relay ${channel}`),
  onConnection: (connection) => (inspector.connection = connection),
}).open();
