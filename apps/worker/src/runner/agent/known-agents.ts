import type { KnownAgent } from './known-agent.ts';

/**
 * The keychain is out of the sandbox's reach, so a login counts only in a file or a variable.
 * An account's connectors are turned off, since one for GitHub could push round the approval.
 */
export const KNOWN_AGENTS: KnownAgent[] = [
  {
    name: 'claude',
    title: 'Claude',
    command: 'claude-agent-acp',
    // Not ~/.claude.json, which lists the user's projects and the secrets of their MCP servers.
    login: ['.claude/.credentials.json'],
    settings: ['.claude/settings.json'],
    variables: ['CLAUDE_CODE_OAUTH_TOKEN', 'ANTHROPIC_API_KEY'],
    env: { DISABLE_AUTOUPDATER: '1', ENABLE_CLAUDEAI_MCP_SERVERS: 'false' },
    install: 'npm install -g @agentclientprotocol/claude-agent-acp',
    logIn:
      process.platform === 'darwin'
        ? 'claude setup-token, and put the token in CLAUDE_CODE_OAUTH_TOKEN'
        : 'claude auth login',
  },
  {
    name: 'codex',
    title: 'Codex',
    command: 'codex-acp',
    login: ['.codex/auth.json'],
    settings: ['.codex/config.toml'],
    variables: ['CODEX_API_KEY', 'OPENAI_API_KEY'],
    env: {
      // Its own sandbox has no network, and Seatbelt cannot be entered twice.
      INITIAL_AGENT_MODE: 'agent-full-access',
      // Without this it ignores a key in its environment. It is used only where there is no login.
      DEFAULT_AUTH_REQUEST: JSON.stringify({ methodId: 'api-key' }),
      CODEX_CONFIG: JSON.stringify({ features: { apps: false } }),
    },
    saidError: /^exceeded retry limit, /,
    install: 'npm install -g @agentclientprotocol/codex-acp',
    logIn: 'codex login',
  },
  {
    name: 'gemini',
    title: 'Gemini CLI',
    command: 'gemini --acp',
    login: ['.gemini/oauth_creds.json', '.gemini/gemini-credentials.json'],
    settings: ['.gemini/settings.json', '.gemini/.env'],
    variables: ['GEMINI_API_KEY'],
    // Each checkout is a new folder, which it would not trust enough to read its GEMINI.md.
    env: { GEMINI_SANDBOX: 'false', GEMINI_CLI_TRUST_WORKSPACE: 'true', GEMINI_FORCE_FILE_STORAGE: 'true' },
    install: 'npm install -g @google/gemini-cli',
    logIn: 'gemini, and sign in when it asks',
  },
  {
    name: 'copilot',
    title: 'GitHub Copilot CLI',
    command: 'copilot --acp --disable-builtin-mcps',
    // The token of `copilot login` has the `repo` scope, with which an agent could push. So may GH_TOKEN.
    login: [],
    settings: ['.copilot/settings.json'],
    variables: ['COPILOT_GITHUB_TOKEN'],
    env: { COPILOT_AUTO_UPDATE: 'false' },
    saidError: /^Error: /,
    install: 'npm install -g @github/copilot',
    logIn: 'put a fine-grained GitHub token with only the Copilot Requests permission in COPILOT_GITHUB_TOKEN',
  },
  {
    name: 'opencode',
    title: 'OpenCode',
    command: 'opencode acp',
    login: ['.local/share/opencode/auth.json'],
    settings: [
      '.config/opencode/opencode.json',
      '.config/opencode/opencode.jsonc',
      // The model that the user last chose.
      '.local/state/opencode/model.json',
    ],
    variables: ['OPENCODE_API_KEY', 'ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'OPENROUTER_API_KEY'],
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      OPENCODE_PRINT_LOGS: '1',
      OPENCODE_LOG_LEVEL: 'ERROR',
    },
    // It also listens on a local port, where anyone on this machine could command it.
    passwords: ['OPENCODE_SERVER_PASSWORD'],
    loggedRetry: /message="stream error" .* small=false .* error\.error="(.*)"/,
    install: 'npm install -g opencode-ai',
    logIn: 'opencode auth login',
  },
  {
    name: 'goose',
    title: 'Goose',
    command: 'goose acp',
    // A tool for database migrations is called goose too.
    helpSays: /^\s+acp\s/m,
    login: ['.config/goose/secrets.yaml'],
    settings: ['.config/goose/config.yaml'],
    variables: ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY', 'OPENROUTER_API_KEY'],
    env: { GOOSE_DISABLE_KEYRING: '1' },
    saidError: /^Ran into this error: /,
    install: 'curl -fsSL https://github.com/aaif-goose/goose/releases/download/stable/download_cli.sh | bash',
    logIn: 'goose configure, with GOOSE_DISABLE_KEYRING=1 set',
  },
];
