// The protocol as existing agents know it. It is written out here, so that no test takes it from the product.

export const BLINK = 'PROJECT { name: Blink }\nMCU { selected: uno }\nMODULE led { pin: 13; blink: 500ms }\n';
export const FAST_BLINK = BLINK.replace('500ms', '100ms');
/** Its error is on line 3. */
export const BROKEN = 'PROJECT { name: Broken }\nMCU { selected: uno }\nMODULE flux_capacitor { pin: 13 }\n';

export const PENDING = 'pending_user_confirmation';
export const MISSING_ID = 999_999_999;

export const ACTIONS = [
  ['context', ['agent_status'], 'GET', 'read_context'],
  ['ide.manifest', [], 'GET', 'read_context'],
  ['audit.list', [], 'GET', 'read_context'],
  ['projects.list', ['list_projects'], 'GET', 'read_projects'],
  ['projects.get', ['get_project'], 'GET', 'read_projects', 'project_id'],
  ['library.list', ['list_library'], 'GET', 'read_library'],
  ['firmware.list', ['list_firmware'], 'GET', 'read_firmware'],
  ['project_draft.create', ['create_project_draft', 'project_create'], 'POST', 'create_project_draft', 'raw_mml'],
  ['project.validate.request', ['validate_config'], 'POST', 'request_validate', 'project_id'],
  ['project.build.request', ['build_request'], 'POST', 'request_build', 'project_id'],
  ['project.update.request', [], 'POST', 'request_update', 'project_id', 'raw_mml'],
  ['requests.get', [], 'GET', null, 'request_id'],
  ['requests.list', [], 'GET', null],
  ['mml.check', [], 'POST', 'read_library', 'raw_mml'],
].map(([name, aliases, method, scope, ...required]) => ({ name, aliases, method, scope, required }));

export const SCOPES = [...new Set(ACTIONS.flatMap(({ scope }) => scope ?? []))];

/** Only what the action requires, out of `values`. */
export const inputFor = ({ required }, values) => Object.fromEntries(required.map((field) => [field, values[field]]));

export const relayCommand = (agentId, action, payload, rest = {}) =>
  JSON.stringify({ action, agent_client_id: agentId, payload, ...rest });

/** The input of a draft whose JSON has exactly this many bytes, most of them in two-byte letters. */
export function draftOfSize(bytes) {
  const room = bytes - JSON.stringify({ raw_mml: `${BLINK}// ` }).length;
  return { raw_mml: `${BLINK}// ${'é'.repeat(Math.floor(room / 2))}${'e'.repeat(room % 2)}` };
}
