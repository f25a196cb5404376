import { readFileSync, statSync } from 'node:fs';
import { resolveAgent } from './agent/resolve-agent.ts';
import { ROLES, type RunnerConfig } from './config/schema.ts';
import { variablesOf } from './sandbox/environment.ts';

const SECRET_NAME = /token|secret|passw|passphrase|credential|auth(?!or)|(^|_|api|private|access)key|_pat$|_pwd$/i;
/** Anything shorter would mask ordinary words. */
const SHORTEST = 6;
const LARGEST_FILE = 256 * 1024;
/** A setting like `required`, a number, a path, a variable by reference or by name, and the frame of a key. */
const NO_SECRET = /^([a-z_-]{1,12}$|\d{1,7}$|~?\/[\w.-]+\/|\$[{(A-Z]|\{(env|file):|[A-Z_]+_(KEY|TOKEN)$|-----)/;

/** The values that this machine knows to be secret: they are masked in every post, and never pushed. */
export class Secrets {
  readonly #credentials = new Set<string>();
  /** Masked too, but they may well stand in the code. */
  readonly #targets = new Set<string>();
  readonly #files: string[];

  constructor(config: RunnerConfig) {
    const agents = ROLES.map((role) => resolveAgent(config, role));
    const outside = [...config.test_machine, ...config.deploy, ...config.health];
    const steps = [...config.setup, ...config.verify, ...config.teardown, ...outside];
    this.#learnVariables(process.env);
    for (const part of [config.checkout, ...agents, ...steps]) this.#learnVariables(variablesOf(part));
    for (const { run } of steps) this.#learnText(run);
    for (const value of outside.flatMap((step) => Object.values(variablesOf(step))))
      if (value.length >= SHORTEST && !/^[a-z]+$/.test(value)) this.#targets.add(value);
    this.add(config.pull_request?.token);
    this.#files = [
      ...agents.flatMap(({ login, paths }) => [...login, ...paths]),
      ...config.test_machine.flatMap(({ paths }) => paths),
      ...Object.values(config.checkout.copy),
    ];
    this.readFiles();
  }

  add(value: string | undefined): void {
    for (const line of value?.split('\n').map((part) => part.trim()) ?? []) {
      if (line.length < SHORTEST || NO_SECRET.test(line)) continue;
      const base64 = Buffer.from(line).toString('base64').replace(/.?=+$/, '');
      for (const spelling of [line, encodeURIComponent(line.toWellFormed()), base64]) this.#credentials.add(spelling);
    }
  }

  /** Again after each turn, since an agent may have renewed its token. */
  readFiles(): void {
    for (const file of this.#files) this.#learnText(readSmallFile(file));
  }

  mask(text: string): string {
    return hide(text, [...this.#credentials, ...this.#targets]);
  }

  /** For the machine's owner, who may see the targets. */
  maskCredentials(text: string): string {
    return hide(text, [...this.#credentials]);
  }

  credentialsIn(text: string): string[] {
    return [...this.#credentials].filter((secret) => text.includes(secret));
  }

  #learnVariables(variables: NodeJS.ProcessEnv): void {
    for (const [name, value = ''] of Object.entries(variables)) {
      if (SECRET_NAME.test(name)) this.add(value);
      this.#learnText(value);
    }
  }

  /** From a command, or a file of settings in any common format: named values, passwords in addresses, and keys. */
  #learnText(text: string): void {
    for (const [, name = '', value] of text.matchAll(/(?<![\w-])([\w-]+)["']?[ \t]*[:=][ \t]*["']?([^\s"',;]+)/g))
      if (SECRET_NAME.test(name) || /^(access|refresh)$/.test(name)) this.add(value);
    for (const [, password] of text.matchAll(/:\/\/[^\s/:@]*:([^\s/@]+)@/g)) this.add(password);
    for (const [, token] of text.matchAll(/\bBearer +([^\s"']+)/g)) this.add(token);
    if (text.includes('PRIVATE KEY-----')) for (const [line] of text.matchAll(/[\w+/=]{20,}/g)) this.add(line);
  }
}

/** What the runner cannot read, nothing that it starts can. */
function readSmallFile(file: string): string {
  try {
    const found = statSync(file);
    return found.isFile() && found.size <= LARGEST_FILE ? readFileSync(file, 'utf8') : '';
  } catch {
    return '';
  }
}

function hide(text: string, secrets: string[]): string {
  const longestFirst = secrets.sort((a, b) => b.length - a.length);
  return longestFirst.reduce((masked, secret) => masked.replaceAll(secret, '[secret]'), text);
}
