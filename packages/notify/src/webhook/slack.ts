import type { Format } from './format.ts';

/** Links and mentions are all written in angle brackets. Slack decodes these three entities and no others. */
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const plainSection = (text: string) => ({
  type: 'section',
  text: { type: 'plain_text', text: escaped(text), emoji: false },
});

export const slack: Format = {
  request: ({ headline, subject, excerpt, url: link }, url) => ({
    url,
    body: {
      // What a phone shows.
      text: escaped(`${headline} · ${subject}`),
      mrkdwn: false,
      unfurl_links: false,
      unfurl_media: false,
      blocks: [
        { type: 'section', text: { type: 'mrkdwn', text: `*<${escaped(link)}|${headline}>*`, verbatim: true } },
        plainSection(subject),
        ...(excerpt ? [plainSection(excerpt)] : []),
      ],
    },
  }),
  refusalsAreFinal: true,
  gone: [404, 410],
  errorCode: /^([a-z]+(?:_[a-z]+){1,5})$/,
};
