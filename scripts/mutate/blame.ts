// Mutants share a worker, so one may spoil a cache or a shared constant and make a test fail for those after it.

/** Every mutant that this worker has run. */
const seen = new Set<string>();

/**
 * Runs a test. A failure stands only if the test passes with the mutant off, or no other mutant has run here. Otherwise
 * the worker exits, and Stryker tries the mutant again in a new one.
 */
export async function blameMutant(test: () => unknown): Promise<void> {
  const stryker: { activeMutant?: string } = Reflect.get(globalThis, "__stryker__");
  const mutant = stryker.activeMutant;
  if (mutant !== undefined) seen.add(mutant);
  try {
    await test();
  } catch (failure) {
    if (seen.size > 1) {
      stryker.activeMutant = undefined;
      await Promise.resolve()
        .then(test)
        .catch(() => process.exit(1));
      stryker.activeMutant = mutant;
    }
    throw failure;
  }
}
