/** Runs a generation to its end. Answers with the result, and the `progress` that came before it. */
export async function generate({ api }, wish = {}, options = {}) {
  const progress = [];
  let result;
  for await (const step of await api.ai.generate.mutate({ description: 'A beacon', ...wish }, options)) {
    if (step.type === 'progress') progress.push(step);
    else result = step;
  }
  return { ...result, progress };
}

/** The message with which a call fails. */
export function failureOf(call) {
  return call.then(
    () => Promise.reject(new Error('It did not fail.')),
    (error) => (error.data ? error.message : Promise.reject(error)),
  );
}

/** Holds a provider's stream back until `open` is called. */
export function gate() {
  let open;
  const until = new Promise((resolve) => (open = resolve));
  return { until, open };
}
