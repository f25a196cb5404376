export const ACTION_PATH = '/agent_api.php';
export const PAIRING_PATH = '/agent_pair_api.php';

export const DISCOVERY_PATHS = {
  manifest: '/agent_manifest.php',
  context: '/agent_context.php',
  quick_test: '/agent_quick_test.php',
  reference: '/agent_api_reference.php',
};
