/** The options of a slow test that only `npm run test:full` runs. */
export const EXTRA = { tags: ['extra'] };
