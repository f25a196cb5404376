// How each provider's API spells a request, a stream and its errors. An event is an object, or a raw piece of the stream.

const text = (content) => (typeof content === 'string' ? content : content.map((part) => part.text).join(''));
const chunk = (fields) => ({ id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: 'm', ...fields });
const delta = (delta, finish_reason = null) => chunk({ choices: [{ index: 0, delta, finish_reason }] });
const openAiError = (status, type, code, message, headers) => ({
  status,
  headers,
  body: { error: { message, type, param: null, code } },
});

const openAi = {
  basePath: '/v1',
  read: ({ url, headers }, body) => ({
    isWellFormed: url === '/chat/completions' && body.stream === true && body.stream_options.include_usage,
    token: headers.authorization?.replace(/^Bearer /, ''),
    model: body.model,
    maxTokens: body.max_tokens,
    system: body.messages.find(({ role }) => role === 'system').content,
    turns: body.messages.filter(({ role }) => role !== 'system').map(({ role, content }) => [role, text(content)]),
  }),
  reasons: { done: 'stop', length: 'length', refused: 'content_filter' },
  start: () => [delta({ role: 'assistant', content: '' })],
  say: (content) => delta({ content }),
  end: (reason, usage) => [
    delta({}, reason),
    ...(usage ? [chunk({ choices: [], usage: openAiUsage(usage) })] : []),
    'data: [DONE]\n\n',
  ],
  interruption: { error: { message: 'The server had an error.', type: 'server_error', param: null, code: null } },
  errors: {
    token: (token) =>
      openAiError(401, 'invalid_request_error', 'invalid_api_key', `Incorrect API key provided: ${token}.`),
    model: () => openAiError(404, 'invalid_request_error', 'model_not_found', 'The model `m` does not exist.'),
    credit: () => openAiError(429, 'insufficient_quota', 'insufficient_quota', 'You exceeded your current quota.'),
    rateLimit: () =>
      openAiError(429, 'requests', 'rate_limit_exceeded', 'Rate limit reached.', { 'retry-after': '20' }),
    down: () => openAiError(503, 'server_error', null, 'The engine is currently overloaded.'),
    request: (message) => openAiError(400, 'invalid_request_error', null, message),
  },
};

function openAiUsage({ input, output }) {
  return { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
}

const openRouterError = (code, message, headers) => ({ status: code, headers, body: { error: { code, message } } });

const openRouter = {
  ...openAi,
  basePath: '/api/v1',
  start: () => [': OPENROUTER PROCESSING\n\n', ...openAi.start()],
  interruption: {
    ...delta({ content: '' }, 'error'),
    error: { code: 'server_error', message: 'Provider disconnected unexpectedly' },
  },
  errors: {
    token: () => openRouterError(401, 'User not found.'),
    model: () => openRouterError(400, 'm is not a valid model ID'),
    credit: () => openRouterError(402, 'Insufficient credits.'),
    rateLimit: () => openRouterError(429, 'Rate limit exceeded.', { 'retry-after': '20' }),
    down: () => openRouterError(502, 'Provider returned error'),
    request: (message) => openRouterError(400, message),
  },
};

const googleError = (code, status, message, ...details) => ({
  status: code,
  body: { error: { code, message, status, details } },
});
const googleDetail = (type, fields) => ({ '@type': `type.googleapis.com/google.rpc.${type}`, ...fields });
const candidate = (text, more) => ({
  candidates: [{ content: { role: 'model', parts: [{ text }] }, index: 0, ...more }],
});

const gemini = {
  basePath: '/v1beta',
  read({ url, headers }, body) {
    const [, model] = /^\/models\/([^/]+):streamGenerateContent\?alt=sse$/.exec(url) ?? [];
    return {
      isWellFormed: model !== undefined && body.contents.every(({ role }) => role === 'user' || role === 'model'),
      token: headers['x-goog-api-key'],
      model,
      maxTokens: body.generationConfig.maxOutputTokens,
      system: text(body.systemInstruction.parts),
      turns: body.contents.map(({ role, parts }) => [role === 'model' ? 'assistant' : role, text(parts)]),
    };
  },
  reasons: { done: 'STOP', length: 'MAX_TOKENS', refused: 'SAFETY' },
  start: () => [],
  say: (text) => candidate(text),
  // Thoughts are counted apart from the answer, and billed like it.
  end: (finishReason, usage) => [
    {
      ...candidate('', { finishReason }),
      usageMetadata: usage
        ? {
            promptTokenCount: usage.input,
            candidatesTokenCount: usage.output - 1,
            thoughtsTokenCount: 1,
            totalTokenCount: usage.input + usage.output,
          }
        : undefined,
    },
  ],
  interruption: googleError(503, 'UNAVAILABLE', 'The model is overloaded.').body,
  errors: {
    token: () =>
      googleError(
        400,
        'INVALID_ARGUMENT',
        'API key not valid.',
        googleDetail('ErrorInfo', { reason: 'API_KEY_INVALID' }),
      ),
    model: () => googleError(404, 'NOT_FOUND', 'models/m is not found for API version v1beta.'),
    credit: () => googleError(429, 'RESOURCE_EXHAUSTED', 'Your prepayment credits are depleted.'),
    rateLimit: () =>
      googleError(
        429,
        'RESOURCE_EXHAUSTED',
        'You exceeded your current quota, please check your plan and billing details.',
        googleDetail('RetryInfo', { retryDelay: '20s' }),
      ),
    down: () => googleError(503, 'UNAVAILABLE', 'The model is overloaded.'),
    request: (message) => googleError(400, 'INVALID_ARGUMENT', message),
  },
};

const anthropicError = (status, type, message, headers) => ({
  status,
  headers,
  body: { type: 'error', error: { type, message } },
});

const anthropic = {
  basePath: '/v1',
  read: ({ url, headers }, body) => ({
    isWellFormed: url === '/messages' && body.stream === true && headers['anthropic-version'] === '2023-06-01',
    token: headers['x-api-key'],
    model: body.model,
    maxTokens: body.max_tokens,
    system: text(body.system),
    turns: body.messages.map(({ role, content }) => [role, text(content)]),
  }),
  reasons: { done: 'end_turn', length: 'max_tokens', refused: 'refusal' },
  // Usage is a required field here, so a gateway that has none sends zeros.
  start: (usage) => [
    {
      type: 'message_start',
      message: {
        id: 'msg_1',
        type: 'message',
        role: 'assistant',
        model: 'm',
        content: [],
        usage: { input_tokens: usage?.input ?? 0, output_tokens: 0 },
      },
    },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'ping' },
  ],
  say: (text) => ({ type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text } }),
  end: (stop_reason, usage) => [
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason, stop_sequence: null },
      usage: { output_tokens: usage?.output ?? 0 },
    },
    { type: 'message_stop' },
  ],
  interruption: anthropicError(529, 'overloaded_error', 'Overloaded').body,
  errors: {
    token: () => anthropicError(401, 'authentication_error', 'invalid x-api-key'),
    model: () => anthropicError(404, 'not_found_error', 'model: m'),
    credit: () => anthropicError(400, 'invalid_request_error', 'Your credit balance is too low to access the API.'),
    rateLimit: () => anthropicError(429, 'rate_limit_error', 'Too many requests.', { 'retry-after': '20' }),
    down: () => anthropicError(529, 'overloaded_error', 'Overloaded'),
    request: (message) => anthropicError(400, 'invalid_request_error', message),
  },
};

export const DIALECTS = { 'openai-compatible': openAi, openrouter: openRouter, gemini, anthropic };
