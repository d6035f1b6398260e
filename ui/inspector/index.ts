// `ruleloom/inspect`: shows a running world in the inspector. Lit is loaded only when it is needed.

export { inspect, type Inspection, type InspectOptions } from './host/inspect.js';
export { reportTo } from './stately.js';
