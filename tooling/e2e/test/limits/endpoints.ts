import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { startInstance } from '@holdpoint/test-kit';
import { ACTIONS, appRouter, keyOf, pairingWish } from '../../../../packages/api/src/index.ts';

// Every way into a server, as the product itself lists them. An endpoint's `request` takes its input as JSON text for each
// field, since some of what is sent is no value that JavaScript could write.

export const objectOf = (fields) =>
  `{${Object.entries(fields).map(([key, json]) => `${JSON.stringify(key)}:${json}`)}}`;

const encode = (text) => encodeURIComponent(text.toWellFormed());
const plain = (json) => encode(json.startsWith('"') ? JSON.parse(json) : json);
const queryOf = (fields) => Object.entries(fields).map(([key, json]) => `${encode(key)}=${plain(json)}`);
const schemaOf = (...inputs) => {
  const parts = inputs.map((input) => input.toJSONSchema({ io: 'input', unrepresentable: 'any' }));
  return {
    properties: Object.assign({}, ...parts.map((part) => part.properties)),
    required: parts.flatMap((part) => part.required ?? []),
  };
};
const strings = (names) => ({
  properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  required: names,
});

function plainRequest(method, path, fields) {
  if (method !== 'GET') return { method, path, body: objectOf(fields) };
  return { method, path: `${path}${path.includes('?') ? '&' : '?'}${queryOf(fields).join('&')}` };
}

const procedures = () =>
  Object.entries(appRouter._def.procedures).map(([name, { _def }]) => ({
    name,
    callers: ['session', 'apiKey'],
    reads: _def.type !== 'mutation',
    schema: schemaOf(..._def.inputs),
    request(fields) {
      if (_def.type !== 'mutation') return { method: 'GET', path: `/trpc/${name}?input=${encode(objectOf(fields))}` };
      if (!_def.resolver.constructor.name.includes('Generator')) return plainRequest('POST', `/trpc/${name}`, fields);
      const headers = { 'trpc-accept': 'application/jsonl' };
      return { ...plainRequest('POST', `/trpc/${name}?batch=1`, { 0: objectOf(fields) }), headers };
    },
  }));

const actions = () =>
  ACTIONS.flatMap((action) => {
    const common = { callers: ['agent'], reads: !action.asks, schema: schemaOf(action.input) };
    const call = (fields) => objectOf({ name: `"${keyOf(action)}"`, arguments: objectOf(fields) });
    const message = (fields) => ({ jsonrpc: '"2.0"', id: 1, method: '"tools/call"', params: call(fields) });
    return [
      {
        ...common,
        name: `agent:${action.name}`,
        request: (fields) => plainRequest(action.method, `/agent_api.php?action=${action.name}`, fields),
      },
      { ...common, name: `mcp:${action.name}`, request: (fields) => plainRequest('POST', '/mcp', message(fields)) },
    ];
  });

async function workerEndpoints(url) {
  const { paths } = await (await fetch(`${url}/mai/openapi.json`)).json();
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { requestBody, parameters = [] }]) => ({
      name: `${method.toUpperCase()}:/mai${path}`,
      callers: ['worker'],
      reads: method === 'get',
      schema: requestBody?.content['application/json'].schema ?? {
        properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
        required: parameters.filter(({ required }) => required).map(({ name }) => name),
      },
      request: (fields) => plainRequest(method.toUpperCase(), `/mai${path}`, fields),
    })),
  );
}

/** What the routes that no schema describes read, beside their path. */
const INPUTS = [
  [/^\/api\/auth\/callback/, strings(['code', 'state', 'error'])],
  [/^\/api\/auth\/sign-in\/email/, strings(['email', 'password', 'rememberMe'])],
  [/^\/api\/auth\/.*password/, strings(['token', 'currentPassword', 'newPassword'])],
  [/^\/api\/auth\//, strings(['code', 'provider', 'password'])],
  [/^\/agent_pair_api/, schemaOf(pairingWish), '?action=prepare_pairing'],
  [/^\/mcp/, strings(['jsonrpc', 'id', 'method', 'params'])],
  [/audit\.csv$/, { ...strings(['topicId', 'actor', 'from', 'group', 'cursor']), required: [] }],
  [/^/, strings(['token'])],
];

function routeEndpoint({ method, url }) {
  const parameters = [...url.matchAll(/:(\w+)|\*/g)].map(([, name = 'rest']) => name);
  const [, { properties, required }, query = ''] = INPUTS.find(([pattern]) => pattern.test(url));
  return {
    name: `${method}:${url}`,
    callers: /^\/(agent_|mcp)/.test(url) ? ['agent'] : url.startsWith('/mai/') ? ['worker'] : ['session', 'apiKey'],
    reads: method === 'GET',
    schema: {
      properties: { ...properties, ...strings(parameters).properties },
      required: [...required, ...parameters],
    },
    request(fields) {
      const path = url.replace(/:(\w+)|\*/g, (_, name = 'rest') => plain(fields[name] ?? '""'));
      return plainRequest(method, path + query, fields);
    },
  };
}

/** An instance, and every endpoint that it has. */
export async function startWithEndpoints(options) {
  const routes = [];
  const listen = ({ fastify }) => fastify.addHook('onRoute', (route) => void routes.push(route));
  subscribe('fastify.initialization', listen);
  const instance = await startInstance(options).finally(() => unsubscribe('fastify.initialization', listen));

  const described = [...procedures(), ...actions(), ...(await workerEndpoints(instance.url))];
  const others = routes
    // A route that takes several methods has one handler for them.
    .map(({ method, url }) => ({ method: [method].flat().includes('POST') ? 'POST' : [method].flat()[0], url }))
    .map(({ method, url }) => routeEndpoint({ method: method === 'HEAD' ? 'GET' : method, url }));
  const byName = new Map([...others, ...described].map((endpoint) => [endpoint.name, endpoint]));
  return { instance, endpoints: [...byName.values()] };
}

export const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** The endpoint's required fields, and its addresses, with values that its schema takes. */
export function goodInput({ schema: { properties = {}, required = [] } }, values) {
  const names = Object.keys(properties).filter((name) => required.includes(name) || name === 'baseUrl');
  return Object.fromEntries(
    names.map((name) => [name, JSON.stringify(values[camelCase(name)] ?? sample(properties[name]))]),
  );
}

/** No two are alike, or all but the first would pass for repeats. */
let samples = 0;

function sample(schema) {
  if (schema.anyOf) return sample(schema.anyOf[0]);
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'array') return [sample(schema.items)];
  if (schema.type === 'object')
    return Object.fromEntries((schema.required ?? []).map((key) => [key, sample(schema.properties[key])]));
  return { string: `some text ${++samples}`, boolean: false, integer: 1, number: 1 }[[schema.type].flat()[0]] ?? null;
}
