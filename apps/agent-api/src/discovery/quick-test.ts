import { ACTIONS, type Action, findAction } from '@holdpoint/api';
import { ACTION_PATH, DISCOVERY_PATHS, PAIRING_PATH } from '../paths.ts';
import { curl, page, shell } from './markdown.ts';

function action(name: string): Action {
  const found = findAction(name);
  if (!found) throw new Error(`The quick test names the unknown action ${name}.`);
  return found;
}

export function quickTest(origin: string): string {
  const [draft, call] = [action('project_draft.create'), (name: string) => curl(origin, action(name))];
  const scopes = [...new Set(ACTIONS.flatMap(({ scope }) => scope ?? []))];
  const wish = JSON.stringify({ agent_name: 'My assistant', provider: 'external', scopes });
  return page(
    '# Quick test',
    'These commands run as printed, in order, in a POSIX shell with curl. Two variables come from your person.',
    '## 1. Discover',
    shell(`curl -sS '${origin}${DISCOVERY_PATHS.manifest}'`, `curl -sS '${origin}${DISCOVERY_PATHS.context}'`),
    'Without a token the API answers 401 `unauthorized`. That is expected, and shows that you have reached it.',
    shell(`curl -sS '${origin}${ACTION_PATH}?action=context'`),
    '## 2. Pair',
    '**Ask your person first** whether they want to pair you, and set `OWNER_EMAIL` to the address with which they sign in here.',
    shell(
      `curl -sS '${origin}${PAIRING_PATH}?action=prepare_pairing' \\`,
      `  -H 'Content-Type: application/json' -d '{"owner_email":"'"$OWNER_EMAIL"'",${wish.slice(1)}'`,
    ),
    'Give them `confirmation_url_absolute`. When they confirm, they are shown your token once. Ask them to set it as `AGENT_TOKEN` in your environment, and never to paste it into a chat.',
    '## 3. Read',
    shell(call('context'), call('library.list'), call('projects.list')),
    '## 4. Ask for a draft',
    'Check the MML first, which costs only a read.',
    shell(
      call('mml.check'),
      curl(origin, draft, { ...draft.example, human_summary: 'Blink the LED of an Arduino Uno.' }),
    ),
    'The answer is `pending_user_confirmation`: no project exists yet. Tell your person that a request waits in their inbox. This shows what became of it:',
    shell(call('requests.list')),
    `To wait for their decision, and then ask for a build, see \`requests.get\` and \`project.build.request\` in ${origin}${DISCOVERY_PATHS.reference}.`,
  );
}
