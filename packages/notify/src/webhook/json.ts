import type { Format } from './format.ts';

/** The payload that the Standard Webhooks specification recommends. */
export const json: Format = {
  request: ({ type, at, headline, url: link, board, topic, machine, commitSha, excerpt }, url) => ({
    url,
    body: {
      type,
      timestamp: at.toISOString(),
      data: { headline, url: link, board, topic, machine, commitSha, excerpt },
    },
  }),
  refusalsAreFinal: false,
  gone: [410],
};
