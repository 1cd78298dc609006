/** Repeats a call that answers null for as long as the worker is at its file. */
export async function whenReady<Answer>(ask: () => Promise<unknown>, signal?: AbortSignal): Promise<Answer> {
  for (let pause = 200; ; pause = Math.min(pause * 1.5, 1500)) {
    const answer = await ask();
    if (answer !== null) return answer as Answer;
    await new Promise((resolve) => setTimeout(resolve, pause));
    signal?.throwIfAborted();
  }
}
