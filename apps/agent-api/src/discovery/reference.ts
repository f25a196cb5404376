import { ACTIONS, type Action, type AgentLimits, jsonSchemaOf, LIMITS, rulesFor } from '@holdpoint/api';
import { ACTION_PATH, DISCOVERY_PATHS } from '../paths.ts';
import { bullets, curl, page, shell } from './markdown.ts';

const ERRORS = [
  '401 `unauthorized`: no active agent has that token.',
  '400 `unknown_action`, 405 `method_not_allowed`: see the list below.',
  '403 `scope_required`: your owner did not grant the scope.',
  `413 \`payload_too_large\`: a body is at most ${LIMITS.agentBodyBytes} bytes.`,
  '400 `invalid_request`: the message names the field. Ids are numbers or strings of digits.',
  "404 `not_found`: the project is not your owner's, or the request is not yours.",
  '409 `idempotency_conflict`: that `Idempotency-Key` was used with another body.',
  '409 `build_request_open`, `too_many_open_requests`: wait for your owner to decide.',
  '429 `quota_exceeded`, 503 `unavailable`: wait for `Retry-After` seconds.',
];

export function reference(origin: string, limits: AgentLimits): string {
  return page(
    '# Agent API reference',
    `Call \`${origin}${ACTION_PATH}?action=NAME\` with \`Authorization: Bearer\` and your token. ${origin}${DISCOVERY_PATHS.context} says how to get one, and teaches MML.`,
    bullets(rulesFor(limits)),
    '## Answers',
    'Success is HTTP 200 with `{"status":"ok","data":{…}}`, and `RateLimit` headers tell what is left. Failure is `{"status":"error","error":{"code":"…","message":"…"}}`, with the first of these that applies:',
    bullets(ERRORS),
    'A list has `items` and `next_cursor`, which is `null` at the end. Times are ISO 8601.',
    'A request starts as `pending_user_confirmation`. It becomes `approved` and then `executed` or `failed`; or else `rejected`, `cancelled` or `expired`. Send an `Idempotency-Key` header to make a retry safe.',
    ...ACTIONS.map((action) => describe(origin, action)),
  );
}

function describe(origin: string, action: Action): string {
  const { name, aliases, method, scope, quotas, description } = action;
  const { properties = {}, required = [] } = jsonSchemaOf(action.input);
  const fields = Object.entries(properties).map(([field, schema]) => {
    const hint = typeof schema === 'object' && schema.description ? ` ${schema.description}` : '';
    return `\`${field}\` (${required.includes(field) ? 'required' : 'optional'}).${hint}`;
  });
  const also = aliases.length > 0 ? ` Also named ${aliases.map((alias) => `\`${alias}\``).join(' and ')}.` : '';
  const facts = `${method}, with ${scope ? `the scope \`${scope}\`` : 'any scope'}. Counts among ${quotas.join(' and ')}.${also}`;
  return [`## ${name}`, description, facts, bullets(fields), shell(curl(origin, action))].filter(Boolean).join('\n\n');
}
