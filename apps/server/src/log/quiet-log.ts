import { type FastifyRequest, LogController } from 'fastify';

/** Fastify's own lines, less those that `followRequests` and the banner replace, and with no address in any. */
export class QuietLog extends LogController {
  constructor() {
    super({ disableRequestLogging: true });
  }

  override serverListening(): void {}

  override replyAlreadySent(_error: Error, request: FastifyRequest): void {
    request.log.warn('A request was answered twice.');
  }

  override headersAlreadySent(error: Error, request: FastifyRequest): void {
    this.replyAlreadySent(error, request);
  }
}
