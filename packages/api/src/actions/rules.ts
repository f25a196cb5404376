import { type AgentLimits, LIMITS } from '@holdpoint/domain';

/** What every agent is told, whichever way it comes: discovery, the relay package or MCP. */
export function rulesFor(limits: AgentLimits): string[] {
  return [
    'You read what your owner can see, within your scopes, and you ask for everything else. Nothing changes and nothing runs until they approve.',
    'You can never accept terms, write or delete a project, run a build, flash a device, publish anything, change a setting, or reach a database or shell. No action for those exists.',
    'Never say that something was done before its request is `executed`. Your owner sees your real payload, not only your summary.',
    'An agent token is a secret, and must never be pasted into a chat. A model that cannot send headers uses Manual Relay, in the AI agent tab, which needs none.',
    'Wi-Fi, broker and update passwords never go into MML. Your owner sets them over the serial port after flashing.',
    `You have ${limits.readsPerHour} reads an hour and ${limits.requestsPerDay} requests a day, of which ${limits.buildsPerDay} may be builds. A rejected request still counts; a refused call does not.`,
    `At most ${limits.openRequests} of your requests may wait at once, ${limits.openBuilds} of them for a build. One that waits ${LIMITS.requestSeconds / 86_400} days expires.`,
  ];
}
