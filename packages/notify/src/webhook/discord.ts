import type { Format } from './format.ts';

/** Discord has no plain text. A backslash before every mark leaves no formatting, link, mention or emoji code. */
const escaped = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

export const discord: Format = {
  request({ headline, subject, excerpt, url: link }, given) {
    const url = new URL(given);
    // The URL that Discord hands out names no version, and so gets a deprecated one.
    url.pathname = url.pathname.replace(/^\/api\/webhooks\//, '/api/v10/webhooks/');
    // Otherwise a message that was not saved is answered as a success.
    url.searchParams.set('wait', 'true');
    const description = escaped(excerpt ? `${subject}\n\n${excerpt}` : subject);
    return {
      url,
      body: {
        // Not the embed's `url`, for which a host such as `localhost` can get the message refused. Brackets stop a preview.
        content: `${headline}\n<${link}>`,
        embeds: [{ description }],
        allowed_mentions: { parse: [] },
      },
      userAgent: `DiscordBot (${new URL(link).origin}, 1)`,
    };
  },
  refusalsAreFinal: true,
  gone: [401, 404, 410],
  errorCode: /"code": ?(\d{5,6})\b/,
};
