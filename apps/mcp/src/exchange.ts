import type { Services } from '@holdpoint/api';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import type { FastifyRequest } from 'fastify';
import { callTool, type ToolCaller } from './call-tool.ts';
import { instructionsFor } from './instructions.ts';
import { toolsFor } from './tools.ts';

/** Gives the function that answers one HTTP request, in whichever revision of the protocol it is written. */
export function createExchange({ settings }: Services) {
  const info = { name: 'holdpoint', title: 'Holdpoint', version: settings.version };
  const options = { capabilities: { tools: {} }, instructions: instructionsFor(settings.agentLimits) };

  // The SDK wants a server for each request. Its high-level one would convert every schema each time, and would check
  // arguments itself, out of the rules' order and without their codes.
  function serverFor(caller: ToolCaller): Server {
    const server = new Server(info, options);
    server.setRequestHandler('tools/list', () => ({ tools: toolsFor(caller.agent) }));
    server.setRequestHandler('tools/call', ({ params }) => callTool(caller, params.name, params.arguments ?? {}));
    return server;
  }

  return ({ method, headers, body }: FastifyRequest, caller: ToolCaller): Promise<Response> => {
    const { context, signal } = caller;
    // The SDK reads only these, and has no need of the token.
    const wanted = Object.entries(headers).filter(([name]) => /^(accept$|content-type$|mcp-)/.test(name));
    const request = new Request('http://localhost/mcp', {
      method,
      headers: wanted.map(([name, value]) => [name, String(value)]),
      signal,
    });
    const onerror = (err: Error) => context.log.warn({ err }, 'Could not follow an MCP client.');
    return createMcpHandler(() => serverFor(caller), { onerror }).fetch(request, { parsedBody: body });
  };
}
