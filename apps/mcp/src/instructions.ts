import { type AgentLimits, mmlGuide, rulesFor } from '@holdpoint/api';

/** The rules come first, since some clients cut long instructions short. */
export function instructionsFor(limits: AgentLimits): string {
  return [
    'Holdpoint is a firmware workspace. The person who paired you is your owner. Their projects are written in MML, and compiled for Arduino and ESP32 boards.',
    rulesFor(limits)
      .map((rule) => `- ${rule}`)
      .join('\n'),
    'A tool that asks for something gives a `request_id`. Tell your owner that it waits in their inbox, then call `requests_get` with `wait` for the outcome. Where a message names an action such as `requests.list`, its tool is `requests_list`.',
    mmlGuide(),
  ].join('\n\n');
}
