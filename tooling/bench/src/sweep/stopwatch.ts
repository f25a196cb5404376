export interface Lap {
  ms: number;
  /** Of the answer. */
  bytes: number;
}

/** Runs one piece of work at a time, in the order asked, so that two callers who keep asking take turns. */
export function takeTurns() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(work: () => Promise<Result>): Promise<Result> => {
    const turn = last.then(work);
    last = turn.catch(() => {});
    return turn;
  };
}

export type Stopwatch = ReturnType<typeof createStopwatch>;

/** The times of one instance. What is not timed waits its turn too, or it would slow the other instance's call. */
export function createStopwatch(untimed: ReturnType<typeof takeTurns>) {
  const laps = new Map<string, Lap[]>();
  const time = <Answer extends { text: string }>(name: string, work: () => Promise<Answer>) =>
    untimed(async () => {
      const start = performance.now();
      const answer = await work();
      laps.set(name, [
        ...(laps.get(name) ?? []),
        { ms: performance.now() - start, bytes: Buffer.byteLength(answer.text) },
      ]);
      return answer;
    });
  return { laps, time, untimed };
}
