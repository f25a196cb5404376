import { ACTIONS, type AgentLimits, MODE, mmlGuide, rulesFor } from '@holdpoint/api';
import { ACTION_PATH, DISCOVERY_PATHS, PAIRING_PATH } from '../paths.ts';
import { PAIRING_STEPS } from './manifests.ts';
import { bullets, page, steps } from './markdown.ts';

export function contextPage(origin: string, limits: AgentLimits): string {
  return page(
    '# Holdpoint, for AI agents',
    `This is a firmware workspace. A person keeps projects here, written in a small language called MML, and has them compiled for Arduino and ESP32 boards. They can pair you as their User-controlled AI Agent (mode \`${MODE}\`), and are then your owner.`,
    bullets([
      `Commands to run, from here to a first draft: ${origin}${DISCOVERY_PATHS.quick_test}`,
      `Every action, with an example: ${origin}${DISCOVERY_PATHS.reference}`,
      `The same as JSON, with input schemas: ${origin}${DISCOVERY_PATHS.manifest}`,
      `The same actions as MCP tools, over streamable HTTP with the same token: ${origin}/mcp`,
    ]),
    '## Rules',
    bullets(rulesFor(limits)),
    '## Pairing',
    `The request is described at ${origin}${PAIRING_PATH}?action=manifest.`,
    steps(PAIRING_STEPS),
    '## Actions',
    `Call them at \`${origin}${ACTION_PATH}?action=NAME\`.`,
    bullets(ACTIONS.map(({ name, description }) => `\`${name}\`: ${description}`)),
    '## Settings',
    "Only the person controls Settings, in their browser: appearance, their profile, AI Settings (provider, model and token) and which tabs and panels are visible. When one of their AI requests fails, or a feature seems to be missing, that is first a matter for Settings, AI Settings and tab/panel visibility. Read `ide.manifest` to see what they have, then tell them where to look. Never ask for a provider's token.",
    mmlGuide(),
  );
}
