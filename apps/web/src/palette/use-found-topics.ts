import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { MessagesSquare } from 'lucide-react';
import { trpc } from '../api/trpc.ts';
import type { Command } from './use-commands.ts';

const MOST_TOPICS = 8;

/** The topics that a search finds, as commands that open them. */
export function useFoundTopics(typed: string) {
  const navigate = useNavigate();
  const query = typed.trim();
  const { data, error, isFetching } = useQuery(
    trpc.topic.search.queryOptions(query ? { query, limit: MOST_TOPICS } : skipToken, {
      placeholderData: keepPreviousData,
      staleTime: 0,
      trpc: { abortOnUnmount: true },
    }),
  );

  const topics = ((query && data?.items) || []).map(
    ({ id, title, boardName, postId }): Command => ({
      id: `topic ${id}`,
      label: title,
      detail: `${boardName} #${id}`,
      icon: MessagesSquare,
      run: () =>
        navigate({ to: '/topics/$topicId', params: { topicId: id }, hash: postId ? `post-${postId}` : undefined }),
    }),
  );
  return { topics, error, isSearching: isFetching };
}
