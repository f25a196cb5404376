import type { Usage } from '@agentclientprotocol/sdk/unstable';

const whole = (tokens: number | null | undefined) => Math.max(0, Math.round(tokens ?? 0));

/**
 * All that the model read, and all that it wrote. ACP leaves open whether cached tokens are part of the input, and
 * thoughts part of the output. Agents differ, so their total has to tell.
 */
export function countTokens(usage: Usage): { input_tokens: number; output_tokens: number } {
  const [input, output, total] = [whole(usage.inputTokens), whole(usage.outputTokens), whole(usage.totalTokens)];
  const cached = whole(usage.cachedReadTokens) + whole(usage.cachedWriteTokens);
  const withThoughts = output + whole(usage.thoughtTokens);
  const written = [input, input + cached].includes(total - withThoughts) ? withThoughts : output;
  return { input_tokens: total - written === input ? input : input + cached, output_tokens: written };
}
