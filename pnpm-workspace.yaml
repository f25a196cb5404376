packages:
  - apps/*
  - packages/*
  - tooling/*

# The next major version of many of these needs Node 22, so an install that would break on Node 20 must fail.
engineStrict: true
strictPeerDependencies: true
catalogMode: strict
saveExact: true

onlyBuiltDependencies:
  - esbuild

overrides:
  kysely: "catalog:"
  light-my-request: 6.6.0
  # Otherwise tsup would be given the native compiler as its peer, which it cannot call.
  typescript: "catalog:"

# A tenth of a busy server's time went into this library's stand-in for object spread.
patchedDependencies:
  "@trpc/server@11.25.2": tooling/patches/@trpc__server@11.25.2.patch

peerDependencyRules:
  allowedVersions:
    kysely-postgres-js>postgres: "4"

catalog:
  "@agentclientprotocol/sdk": 2.14.0
  "@ai-sdk/anthropic": 3.0.146
  "@ai-sdk/google": 3.0.152
  "@ai-sdk/openai-compatible": 2.0.92
  "@base-ui/react": 1.10.0
  "@better-auth/core": 1.7.30
  "@biomejs/biome": 2.6.12
  "@codemirror/autocomplete": 6.20.4
  "@codemirror/commands": 6.11.2
  "@codemirror/lint": 6.9.8
  "@codemirror/state": 6.7.6
  "@codemirror/view": 6.45.0
  "@fastify/helmet": 13.2.0
  "@fastify/proxy-addr": 5.1.3
  "@fastify/static": 10.1.3
  "@fontsource-variable/inter": 6.0.3
  "@modelcontextprotocol/client": 2.6.0
  "@modelcontextprotocol/server": 2.6.0
  "@noble/hashes": 2.5.1
  "@octokit/graphql-schema": 16.0.0
  "@redocly/cli": 2.83.0
  "@tailwindcss/vite": 4.3.5
  "@tanstack/react-query": 5.109.1
  "@tanstack/react-router": 1.172.1
  "@trpc/client": 11.25.2
  "@trpc/server": 11.25.2
  "@trpc/tanstack-react-query": 11.25.2
  "@types/hast": 3.0.5
  "@types/mdast": 4.0.4
  "@types/ms": 2.1.0
  "@types/node": 20.19.43
  "@types/react": 19.3.4
  "@types/react-dom": 19.3.0
  "@types/semver": 7.8.0
  "@types/w3c-web-serial": 1.0.8
  "@types/which": 3.0.4
  "@vitejs/plugin-react": 6.4.0
  ai: 6.0.357
  ajv: 8.21.0
  avr8js: 0.21.1
  axe-core: 4.14.1
  better-auth: 1.7.30
  clsx: 2.1.1
  commander: 14.0.3
  dataloader: 2.2.3
  decode-named-character-reference: 1.3.0
  effect: 4.2.3
  diff: 10.0.1
  env-paths: 4.0.0
  esptool-js: 0.7.0
  execa: 9.6.1
  fast-check: 4.11.1
  fastify: 5.12.10
  fflate: 0.8.4
  graphile-worker: 0.17.3
  graphql: 16.16.0
  hast-util-to-jsx-runtime: 2.4.0
  intl-messageformat: 12.2.1
  ipaddr.js: 2.5.0
  kysely: 0.28.21
  kysely-postgres-js: 3.0.0
  lru-cache: 11.6.10
  lucide-react: 1.98.0
  mailparser: 3.15.2
  ms: 2.1.3
  nodemailer: 11.4.3
  oidc-provider: 8.8.1
  open: 11.0.4
  openapi-fetch: 0.17.0
  openapi-typescript: 7.13.0
  otpauth: 9.6.0
  p-limit: 7.3.3
  pg-boss: 10.4.2
  pino: 10.4.0
  playwright-core: 1.66.1
  postgres: 4.4.0
  prom-client: 15.1.3
  react: 19.3.1
  react-dom: 19.3.1
  react-resizable-panels: 4.28.3
  remark-breaks: 4.0.0
  remark-gfm: 4.0.1
  remark-parse: 11.0.0
  remark-rehype: 11.1.2
  smol-toml: 1.9.1
  smtp-server: 3.21.7
  semver: 7.8.6
  standardwebhooks: 1.4.2
  tailwindcss: 4.3.5
  trpc-to-openapi: 3.3.0
  tar: 7.5.24
  tsup: 8.5.1
  tsx: 4.23.18
  turbo: 2.11.19
  typescript: 5.9.3
  typescript-native: npm:typescript@7.1.2
  unified: 11.0.6
  uqr: 0.1.3
  virtua: 0.54.2
  undici: 7.30.5
  vite: 8.4.6
  vite-plugin-compression2: 2.5.4
  vitest: 4.1.12
  which: 5.0.0
  zod: 4.6.7
  zod-openapi: 5.4.6
