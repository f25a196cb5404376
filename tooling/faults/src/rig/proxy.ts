import { once } from 'node:events';
import {
  type AddressInfo,
  connect,
  createServer,
  type ListenOptions,
  type NetConnectOpts,
  type Socket,
} from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** How long a trap waits for the message that it was set for. */
const TRAP_MS = 4000;

interface Link {
  near: Socket;
  far: Socket;
}

/** `asked` is the start of what the near side has sent since it was last answered. A request has no `answer` yet. */
type Matcher = (asked: string, answer?: string) => boolean;

/** Passes bytes between a near side, which connects, and a far one. Each fault answers whether it struck anything. */
export class FaultyProxy {
  readonly #server = createServer({ noDelay: true }, (near) => this.#link(near));
  readonly #findFar: () => NetConnectOpts | undefined;
  readonly #links = new Set<Link>();
  readonly #traps = new Set<{ matches: Matcher; spring(link: Link, chunk: Buffer): void }>();
  #stalls = 0;
  #partitions = 0;

  /** `findFar` gives nothing while the far side is down, since its address may be someone else's by then. */
  constructor(findFar: () => NetConnectOpts | undefined) {
    this.#findFar = findFar;
  }

  async listen(options: ListenOptions): Promise<void> {
    await once(this.#server.listen(options), 'listening');
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  cut(isChosen = () => true): boolean {
    const chosen = [...this.#links].filter(isChosen);
    for (const link of chosen) sever(link);
    return chosen.length > 0;
  }

  /** Cuts every connection, and each new one for a while. */
  async partition(ms: number): Promise<boolean> {
    if (!this.cut()) return false;
    this.#partitions += 1;
    await sleep(ms);
    this.#partitions -= 1;
    return true;
  }

  /** Holds all bytes back for a while, and loses none. */
  async stall(ms: number): Promise<boolean> {
    if (this.#links.size === 0) return false;
    this.#stalls += 1;
    for (const link of this.#links) this.#regulate(link);
    await sleep(ms);
    this.#stalls -= 1;
    for (const link of this.#links) this.#regulate(link);
    return true;
  }

  /** The far side has done the work, and the near side sees only its connection end. */
  async dropAnswer(matches: (asked: string, answer: string) => boolean): Promise<boolean> {
    const caught = await this.#catch((asked, answer) => answer !== undefined && matches(asked, answer), sever);
    return caught !== undefined;
  }

  /** The near side sees its connection end, and the far side gets the request later: perhaps after its repeat. */
  async delayRequest(matches: (asked: string) => boolean, ms: number): Promise<boolean> {
    const caught = await this.#catch(
      (asked, answer) => answer === undefined && matches(asked),
      (link) => {
        this.#links.delete(link);
        link.near.destroy();
      },
    );
    if (!caught) return false;
    const { far } = caught.link;
    await sleep(ms);
    far.write(caught.chunk);
    await sleep(200);
    far.destroy();
    return true;
  }

  async close(): Promise<void> {
    this.cut();
    await once(this.#server.close(), 'close');
  }

  /** Takes the next matching chunk out of its stream. */
  #catch(matches: Matcher, atOnce: (link: Link) => void) {
    return new Promise<{ link: Link; chunk: Buffer } | undefined>((resolve) => {
      const trap = {
        matches,
        spring(link: Link, chunk: Buffer) {
          atOnce(link);
          resolve({ link, chunk });
        },
      };
      this.#traps.add(trap);
      setTimeout(() => this.#traps.delete(trap) && resolve(undefined), TRAP_MS).unref();
    });
  }

  #link(near: Socket): void {
    const address = this.#findFar();
    if (!address || this.#partitions > 0) return void near.destroy();
    const link = { near, far: connect(address).setNoDelay() };
    this.#links.add(link);

    let [asked, isAnswered] = ['', true];
    near.on('data', (chunk) => {
      if (isAnswered) [asked, isAnswered] = [chunk.toString('latin1'), false];
      if (!this.#springs(link, chunk, asked)) link.far.write(chunk);
    });
    link.far.on('data', (chunk) => {
      isAnswered = true;
      if (!this.#springs(link, chunk, asked, chunk.toString('latin1'))) near.write(chunk);
    });
    for (const socket of [near, link.far]) {
      socket.on('error', () => {});
      socket.on('close', () => {
        if (this.#links.delete(link)) for (const side of [near, link.far]) side.destroySoon();
      });
    }
    this.#regulate(link);
  }

  #springs(link: Link, chunk: Buffer, asked: string, answer?: string): boolean {
    const trap = [...this.#traps].find(({ matches }) => matches(asked, answer));
    if (!trap) return false;
    this.#traps.delete(trap);
    trap.spring(link, chunk);
    return true;
  }

  #regulate({ near, far }: Link): void {
    for (const socket of [near, far]) socket[this.#stalls > 0 ? 'pause' : 'resume']();
  }
}

function sever({ near, far }: Link): void {
  near.destroy();
  far.destroy();
}
