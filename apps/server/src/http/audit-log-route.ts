import { Readable } from 'node:stream';
import { createCaller } from '@holdpoint/api';
import type { BoardEvent, Page } from '@holdpoint/store';
import type { FastifyInstance } from 'fastify';
import { BYTE_ORDER_MARK, csvRow } from './csv.ts';
import { type PersonRoutes, personContext } from './person-context.ts';
import { sendDownload } from './send-download.ts';

const COLUMNS = ['id', 'time', 'actor_kind', 'actor', 'via', 'action', 'topic_id', 'topic', 'subject', 'detail'];

type Filter = Omit<Parameters<ReturnType<typeof createCaller>['board']['listEvents']>[0], 'topicId'>;
type Request = { Params: { boardId: string }; Querystring: Filter & { topicId?: string } };

/** A board's audit log as CSV, with the filters of `board.listEvents`. It is read a page at a time, as the client takes it. */
export async function auditLogRoute(app: FastifyInstance, options: PersonRoutes) {
  app.get<Request>('/boards/:boardId/audit.csv', async (request, reply) => {
    const { board } = createCaller(await personContext(options, request, reply));
    const boardId = Number(request.params.boardId);
    const topicId = request.query.topicId === undefined ? undefined : Number(request.query.topicId);
    const read = (cursor: number | null) =>
      board.listEvents({ ...request.query, boardId, topicId, cursor, limit: 200 });

    // Before any header is sent, so that a refusal is an error and not a file.
    const first = await read(null);
    const body = Readable.from(chunks(first, read), { objectMode: false });
    return sendDownload(reply, `board-${boardId}-audit.csv`, 'text/csv; charset=utf-8', body);
  });
}

async function* chunks(first: Page<BoardEvent>, read: (cursor: number) => Promise<Page<BoardEvent>>) {
  let page = first;
  yield BYTE_ORDER_MARK + csvRow(COLUMNS) + page.items.map(toRow).join('');
  while (page.nextCursor !== null) {
    page = await read(page.nextCursor);
    yield page.items.map(toRow).join('');
  }
}

function toRow({ id, at, actor, action, topicId, topicTitle, subjectName, detail }: BoardEvent): string {
  const who = [actor.kind, 'name' in actor ? actor.name : null, 'via' in actor ? actor.via : null];
  return csvRow([id, at.toISOString(), ...who, action, topicId, topicTitle, subjectName, JSON.stringify(detail)]);
}
