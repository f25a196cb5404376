import { ACTIONS, type Action, findAction, jsonSchemaOf, keyOf } from '@holdpoint/api';
import type { Tool } from '@modelcontextprotocol/server';

const READS = { readOnlyHint: true, openWorldHint: false };
/** Asking adds one pending request, each time, and changes nothing else. */
const ASKS = { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: false };

function toolOf(action: Action): Tool {
  return {
    name: keyOf(action),
    title: action.name,
    description: action.description,
    inputSchema: jsonSchemaOf(action.input) as Tool['inputSchema'],
    annotations: action.asks ? ASKS : READS,
  };
}

const TOOLS = ACTIONS.map((action) => ({ scope: action.scope, tool: toolOf(action) }));
const BY_KEY = new Map(ACTIONS.map((action) => [keyOf(action), action]));

/** A model is not shown what it would only be refused. */
export function toolsFor({ scopes }: { scopes: readonly string[] }): Tool[] {
  return TOOLS.filter(({ scope }) => scope === null || scopes.includes(scope)).map(({ tool }) => tool);
}

/** Also by the names that messages and the discovery documents use. */
export function findTool(name: string): Action | undefined {
  return BY_KEY.get(name) ?? findAction(name);
}
