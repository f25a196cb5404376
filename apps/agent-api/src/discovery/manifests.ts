import {
  ACTIONS,
  type AgentLimits,
  jsonSchemaOf,
  LIMITS,
  MODE,
  pairingWish,
  RELAY_ACTIONS,
  rulesFor,
  SCOPE_MEANINGS,
  SCOPES,
  spellLimits,
} from '@holdpoint/api';
import { ACTION_PATH, DISCOVERY_PATHS, PAIRING_PATH } from '../paths.ts';

export const PAIRING_STEPS = [
  'Ask your person whether they want to pair you, and for the address with which they sign in here. Do not prepare a pairing unasked.',
  'Prepare the pairing, with only the scopes that you need. It sends no mail, and its answer does not tell whether the address has an account.',
  `Give them \`confirmation_url_absolute\`. It works once, for ${LIMITS.pairingSeconds / 60} minutes. They sign in, accept the terms, and may grant fewer scopes.`,
  'They are shown your token (`vagent_…`) once, and put it in your environment or secret store, never in a chat.',
  'Send it with every call as `Authorization: Bearer`. It is never read from a URL or a body.',
];

export function agentManifest(origin: string, limits: AgentLimits) {
  const discovery = Object.entries(DISCOVERY_PATHS).map(([name, path]) => [name, origin + path]);
  return {
    name: 'Holdpoint: User-controlled AI Agent',
    protocol_version: '0.1',
    mode: MODE,
    endpoints: {
      ...Object.fromEntries(discovery),
      api: `${origin}${ACTION_PATH}?action=`,
      pairing: `${origin}${PAIRING_PATH}?action=manifest`,
      mcp: `${origin}/mcp`,
    },
    actions: ACTIONS.map(({ name, aliases, method, scope, quotas, description, input, example }) => ({
      name,
      aliases,
      method,
      scope,
      quotas,
      description,
      input_schema: jsonSchemaOf(input),
      example,
    })),
    aliases: Object.fromEntries(ACTIONS.flatMap(({ name, aliases }) => aliases.map((alias) => [alias, name]))),
    relay_actions: RELAY_ACTIONS.map(({ relayName }) => relayName),
    scopes: SCOPES,
    limits: spellLimits(limits),
    rules: rulesFor(limits),
  };
}

export function pairingManifest(origin: string) {
  return {
    mode: MODE,
    steps: PAIRING_STEPS,
    prepare_pairing: {
      method: 'POST',
      url: `${origin}${PAIRING_PATH}?action=prepare_pairing`,
      input_schema: jsonSchemaOf(pairingWish),
    },
    scopes: SCOPES,
    scopes_as_shown_to_the_owner: SCOPE_MEANINGS,
  };
}
