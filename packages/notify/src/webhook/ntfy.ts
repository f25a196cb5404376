import type { Format } from './format.ts';

const TOPIC = /\/([\w-]{1,64})\/?$/;

export const ntfyTopicOf = (url: URL) => TOPIC.exec(url.pathname)?.[1];

/** People have their topic's URL. ntfy takes JSON only at its root, with the topic inside. */
export const ntfy: Format = {
  request({ headline, subject, excerpt, url: link }, given) {
    const url = new URL(given);
    url.pathname = url.pathname.replace(TOPIC, '/');
    // Other parameters could turn on Markdown or templates.
    const auth = given.searchParams.get('auth');
    url.search = auth ? new URLSearchParams({ auth }).toString() : '';
    return {
      url,
      body: {
        topic: ntfyTopicOf(given),
        // Only our own words: ntfy decodes RFC 2047 in a title, which could bring hidden characters back.
        title: headline,
        message: excerpt ? `${subject}\n\n${excerpt}` : subject,
        markdown: false,
        click: link,
      },
    };
  },
  refusalsAreFinal: true,
  gone: [410],
  errorCode: /"code": ?(\d{5})\b/,
};
