// Work for the end of the test file that is running. Test files share their modules, so a support
// module cannot call `afterAll` when it is imported.

export const pending = new Set();

/** The same task is done once, however often it is asked for. */
export function afterFile(task) {
  pending.add(task);
}
