import {
  type Caller,
  type Context,
  callAction,
  demandScope,
  type Failure,
  LIMITS,
  Refusal,
  toFailure,
} from '@holdpoint/api';
import type { CallToolResult } from '@modelcontextprotocol/server';
import { TOO_LARGE } from './http-errors.ts';
import { findTool, toolsFor } from './tools.ts';

export interface ToolCaller {
  context: Context;
  agent: Extract<Caller, { kind: 'agent' }>['agent'];
  /** Aborts when the client hangs up. */
  signal: AbortSignal;
}

/** Applies the rules in their order. A refusal is a tool's result, which clients show to the model. */
export async function callTool(
  { context, agent, signal }: ToolCaller,
  name: string,
  input: object,
): Promise<CallToolResult> {
  const action = findTool(name);
  if (!action) {
    const names = toolsFor(agent).map((tool) => tool.name);
    return refusal({ status: 400, code: 'unknown_action', message: `Call one of these tools: ${names.join(', ')}.` });
  }
  try {
    demandScope(agent, action.scope);
    if (sizeOf(input) > LIMITS.agentBodyBytes) return refusal(TOO_LARGE);
    return resultOf((await callAction(context, action, input, signal)).data);
  } catch (error) {
    const failure = toFailure(error, context.requestId);
    if (failure.status >= 500) context.log.error({ err: error }, 'Could not answer an MCP client.');
    return refusal(failure);
  }
}

function sizeOf(input: object): number {
  try {
    return Buffer.byteLength(JSON.stringify(input));
  } catch {
    throw new Refusal('bad_input', 'The arguments are nested too deeply.');
  }
}

/** Twice, since many clients give a model only the text. */
function resultOf(data: object): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(data) }], structuredContent: data };
}

function refusal({ code, message, retryAfterSeconds }: Failure): CallToolResult {
  return { ...resultOf({ error: { code, message, retry_after_seconds: retryAfterSeconds } }), isError: true };
}
