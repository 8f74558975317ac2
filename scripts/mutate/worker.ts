// What lets many mutants share one of Stryker's workers.

type Hits = Record<string, number>;

interface Stryker {
  activeMutant?: string;
  /** By mutant: its hits while modules loaded, and in each test. */
  mutantCoverage?: { static: Hits; perTest: Record<string, Hits> };
}

const stryker = (): Stryker => Reflect.get(globalThis, "__stryker__");

/** Every mutant that this worker has run. */
const seen = new Set<string>();

/**
 * Runs a test. A mutant may spoil a cache or a shared constant for those after it, so a failure stands only if the test
 * passes with the mutant off, or no other has run here. Otherwise the worker exits, and Stryker tries again in a new one.
 */
export async function blameMutant(test: () => unknown): Promise<void> {
  const mutant = stryker().activeMutant;
  if (mutant !== undefined) seen.add(mutant);
  try {
    await test();
  } catch (failure) {
    if (seen.size > 1) {
      stryker().activeMutant = undefined;
      await Promise.resolve()
        .then(test)
        .catch(() => process.exit(1));
      stryker().activeMutant = mutant;
    }
    throw failure;
  }
}

/** Stryker starts a new worker for each mutant in code that ran while a test file loaded, even where tests run it too. */
export function forgetLoading(): void {
  const { activeMutant, mutantCoverage: hits } = stryker();
  if (activeMutant !== undefined || !hits) return;
  for (const id of Object.values(hits.perTest).flatMap(Object.keys)) delete hits.static[id];
}
