import fc from 'fast-check';

// Values that break careless code, as JSON text.

const nested = (depth, open, close) => `${open.repeat(depth)}1${close.repeat(depth)}`;
const quoted = (texts) => texts.map((text) => JSON.stringify(text));

/** What PostgreSQL cannot store. */
export const UNSTORABLE = { string: quoted(['a\0b\ud800c']), number: ['9007199254740991', '1e300'] };

const ODD_TEXTS = ['', ' ', '\0', '\udc00', '%', '%zz', '\\', "'", '-x', '../..', '\r\nx: y', '\u202E', '😀', 'İ'];
const TEXTS = [...ODD_TEXTS, '__proto__', 'constructor', 'toString', '-1', '1e3', '9'.repeat(30), '2147483648', 'NaN'];
const DATES = ['0000-00', '9999-13', '0000-01-01T00:00:00Z', '9999-12-31T23:59:59-15:59', '2030-02-30T00:00:00Z'];
const NUMBERS = ['-1', '0', '-0', '0.5', '1e-320', '2147483648', '9007199254740993', '-9223372036854775809', '1e999'];
const SHAPES = [
  ...['null', 'true', '[]', '{}', '[null]', '[[]]', '["\\u0000"]', '[-1,9007199254740991]', '{"\\u0000":"\\ud800"}'],
  ...['{"__proto__":{"isAdmin":true}}', '{"constructor":{"prototype":{"x":1}}}', '{"toString":1,"valueOf":1}'],
  ...['{"length":4294967295}', '{"toJSON":1}', '{"cost_usd":1e308,"input_tokens":9007199254740991}'],
];
const LARGE = [
  nested(60, '[', ']'),
  nested(2500, '[', ']'),
  nested(20_000, '{"a":', '}'),
  `[${'0,'.repeat(9000)}0]`,
  `[${'{},'.repeat(20_000)}0]`,
  ...quoted(['x'.repeat(3000), ' '.repeat(12_000), 'a@'.repeat(6000), '{"'.repeat(30_000), 'я'.repeat(140_000)]),
];

export const junk = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...quoted([...TEXTS, ...DATES]), ...NUMBERS, ...SHAPES) },
  { weight: 1, arbitrary: fc.constantFrom(...LARGE) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }).map((text) => JSON.stringify(text)) },
  { weight: 1, arbitrary: fc.json({ maxDepth: 3 }) },
);

/** The server calls these addresses, so their junk keeps the stand-in's host, or is no text at all. */
export const ADDRESS_FIELDS = ['repo', 'url', 'baseUrl'];
export const junkAfter = (address) =>
  fc.constantFrom(...quoted(ODD_TEXTS.map((text) => address + text)), ...NUMBERS, '[]', '{"toString":1}');

/** Ways to spoil a request as a whole. */
export const damage = fc.oneof(
  fc.nat().map((at) => ({ cut: at })),
  fc.constantFrom('', '\0', '\uFEFF{}', '{', ...NUMBERS, ...SHAPES, ...LARGE).map((body) => ({ body })),
  fc.constantFrom('GET', 'POST', 'PUT', 'DELETE', 'HEAD', 'OPTIONS', 'PATCH').map((method) => ({ method })),
  fc
    .constantFrom(
      '%',
      '%00',
      '/..',
      ',x',
      '&input=1',
      '&action=1',
      '&__proto__=1',
      '&batch=1',
      '&connectionParams=%7B',
      '&token=%00&token=1',
    )
    .map((tail) => ({ tail })),
  fc
    .tuple(
      fc.constantFrom(
        ...[
          'content-type',
          'content-encoding',
          'accept',
          'accept-encoding',
          'authorization',
          'cookie',
          'origin',
          'host',
        ],
        ...['range', 'if-none-match', 'user-agent', 'idempotency-key', 'last-event-id', 'trpc-accept', 'x-request-id'],
        ...['x-forwarded-for', 'x-forwarded-host', 'x-forwarded-proto', 'x-mai-worker-id', 'mcp-protocol-version'],
      ),
      fc.constantFrom(
        ...['', ';;', '\xff\xfe', '%', '[', '::', '__proto__', 'x'.repeat(8000), 'bytes=9-1', 'Bearer', 'gzip'],
        ...['multipart/form-data; boundary=x', 'text/plain', 'application/jsonl', 'holdpoint.session_token=%00.%'],
      ),
    )
    .map(([name, value]) => ({ headers: { [name]: value } })),
);

export function spoil(request, { cut, tail, headers, ...replaced }) {
  const { path, body } = request;
  if (cut !== undefined && body) return { ...request, body: body.slice(0, cut % body.length) };
  if (tail) return { ...request, path: path + (tail.startsWith('&') && !path.includes('?') ? '?' : '') + tail };
  return { ...request, ...replaced, headers: { ...request.headers, ...headers } };
}
