import { t } from '../i18n/t.ts';
import { append, EMPTY, type Fields, type Transcript } from './transcript.ts';
import { portBusy } from './web-serial.ts';

const BAUD = 115_200;
const ANSWER_MS = 5000;

type State = { status: 'closed' | 'open' | 'lost'; transcript: Transcript };

/** The serial console's port. What goes through it stays in this tab's memory. */
class Connection {
  #state: State = { status: 'closed', transcript: EMPTY };
  #port: SerialPort | undefined;
  #reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  #reading: Promise<void> | undefined;
  #onAnswer: ((answer: Fields) => void) | undefined;
  readonly #listeners = new Set<() => void>();

  getState = () => this.#state;

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  async open(port: SerialPort): Promise<void> {
    await this.close();
    await port.open({ baudRate: BAUD, bufferSize: 16_384 }).catch((cause) => Promise.reject(portBusy(cause)));
    this.#port = port;
    this.#update({ status: 'open', transcript: EMPTY });
    this.#reading = this.#read(port);
  }

  /** Resolves once the port is free for others. */
  async close(): Promise<void> {
    this.#port = undefined;
    await this.#reader?.cancel().catch(() => {});
    await this.#reading;
  }

  /** Closes the port, and drops what the device printed. */
  async forget(): Promise<void> {
    await this.close();
    this.#update({ status: 'closed', transcript: EMPTY });
  }

  /** Never shown in the transcript, since it may hold a password. */
  async send(line: string): Promise<void> {
    const writer = this.#port?.writable?.getWriter();
    if (!writer) throw new Error(t('The board is not connected.'));
    await writer.write(new TextEncoder().encode(`${line}\n`)).finally(() => writer.releaseLock());
  }

  /** Sends a command, and gives the firmware's answer to it. */
  async ask(line: string): Promise<Fields> {
    const { promise, resolve, reject } = Promise.withResolvers<Fields>();
    const silence = new Error(t("The board did not answer. Check that it runs this project's firmware."));
    const timer = setTimeout(reject, ANSWER_MS, silence);
    this.#onAnswer = resolve;
    const [answer] = await Promise.all([promise, this.send(line)]).finally(() => clearTimeout(timer));
    return answer;
  }

  async #read(port: SerialPort): Promise<void> {
    const decoder = new TextDecoder();
    // After noise on the line the port has a new stream, and after it is unplugged none.
    while (this.#port === port && port.readable) {
      const reader = port.readable.getReader();
      this.#reader = reader;
      try {
        for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read())
          this.#receive(decoder.decode(chunk.value, { stream: true }));
        break;
      } catch {
      } finally {
        reader.releaseLock();
      }
    }
    const status = this.#port === port ? 'lost' : 'closed';
    [this.#port, this.#reader] = [undefined, undefined];
    await port.close().catch(() => {});
    this.#update({ status });
  }

  #receive(text: string): void {
    const { transcript, answers } = append(this.#state.transcript, text);
    for (const answer of answers) this.#onAnswer?.(answer);
    this.#update({ transcript });
  }

  #update(change: Partial<State>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}

/** One for the tab, so that flashing can take the port over from the console. */
export const connection = new Connection();
