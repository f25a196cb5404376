import { queryOptions } from '@tanstack/react-query';
import { queryClient } from '../api/query-client.ts';
import { parseOffThread } from './parse-off-thread.ts';

/** `id` names content that never changes, and spares hashing up to 256 KiB on each render. */
export type Source = { id: number | string; content: string };

const SCREENFUL = 12;
const HEAD_START_MS = 400;

export function markdownQuery({ id, content }: Source) {
  return queryOptions({
    queryKey: ['markdown', id],
    queryFn: () => parseOffThread(content),
    staleTime: 'static',
    structuralSharing: false,
  });
}

/** Gives the parser a head start on the last sources, so that they do not show as plain text first. */
export async function prepareMarkdown(sources: Source[]): Promise<void> {
  const lastFirst = sources.slice(-SCREENFUL).toReversed();
  await Promise.race([
    Promise.all(lastFirst.map((source) => queryClient.prefetchQuery(markdownQuery(source)))),
    new Promise((resolve) => setTimeout(resolve, HEAD_START_MS)),
  ]);
}
