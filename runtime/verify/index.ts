// `ruleloom/verify`: explores a model for dead ends, errors, broken properties and leaks.

export { formatReport } from './format.js';
export type { Finding, FindingKind, Progress, Report, Run } from './report.js';
export { ScenarioError, type Generated, type Scenario, type Secret } from './scenario.js';
export { verify } from './verify.js';
