import type { Root } from 'hast';

/** 16 KB of nested list markers keeps the parser busy for many seconds. Only a worker can be stopped halfway. */
const TIME_LIMIT_MS = 1500;

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Parses without blocking the page. Gives null for a source that is best shown as plain text. */
export function parseOffThread(source: string): Promise<Root | null> {
  const result = queue.then(() => parseInWorker(source));
  queue = result;
  return result;
}

function parseInWorker(source: string): Promise<Root | null> {
  return new Promise((resolve) => {
    let timer: number | undefined;

    function finish(tree: Root | null) {
      window.clearTimeout(timer);
      resolve(tree);
    }

    function giveUp() {
      worker?.terminate();
      worker = undefined;
      finish(null);
    }

    worker ??= new Worker(new URL('./parser.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<'started' | Root | null>) => {
      // The clock starts here, so that a slow download of the parser does not count against a post.
      if (data === 'started') timer = window.setTimeout(giveUp, TIME_LIMIT_MS);
      else finish(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      giveUp();
    };
    worker.postMessage(source);
  });
}
