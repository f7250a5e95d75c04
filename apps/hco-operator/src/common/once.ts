/** Keeps the first answer of `load`, whatever later calls pass. A failure is not kept. */
export function once<Args extends unknown[], T>(load: (...args: Args) => Promise<T>): (...args: Args) => Promise<T> {
  let answer: Promise<T> | undefined;
  return (...args) =>
    (answer ??= load(...args).catch((error: unknown) => {
      answer = undefined;
      throw error;
    }));
}
