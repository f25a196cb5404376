/** For `infiniteQueryOptions`: every paged list names its next page in the same way. */
export const byCursor = { getNextPageParam: (page: { nextCursor: number | null }) => page.nextCursor };
