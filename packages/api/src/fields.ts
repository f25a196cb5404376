import { LIMITS, ROLES, SCOPES, TASK_KINDS } from '@holdpoint/domain';
import { MAX_MML_BYTES, unwrap } from '@holdpoint/mml';
import { z } from 'zod';

/** PostgreSQL can store neither NUL nor half of a surrogate pair. */
const text = () => z.string().overwrite((value) => value.toWellFormed().replaceAll('\0', '\uFFFD'));

/** One line, which may be empty. A pasted line break or tab becomes a space. */
export const optionalLine = (maxLength: number) =>
  text()
    .overwrite((value) => value.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .max(maxLength, `Must be at most ${maxLength} characters.`);

export const line = (maxLength: number) => optionalLine(maxLength).min(1, 'Must not be blank.');

/** Plain text of several lines, which may be empty. */
export const paragraphs = (maxLength: number) =>
  text()
    .overwrite((value) => value.replace(/\r\n?/g, '\n').trim())
    .max(maxLength, `Must be at most ${maxLength} characters.`);

/** The limit is on what was sent, before any character is replaced. */
export const sentContent = z
  .string()
  .refine((value) => Buffer.byteLength(value) <= LIMITS.contentBytes, {
    error: `Must be at most ${LIMITS.contentBytes / 1024} KiB of UTF-8.`,
    params: { tooLarge: true },
  })
  .regex(/\S/, 'Must not be blank.');

/** Markdown, kept as it was sent. */
export const content = sentContent.pipe(text());

/** A name that a client chose, and will only ever compare. */
export const opaque = text().min(1).max(LIMITS.clientIdLength);

/** Kept as it was sent, less the wrapper that chats put round it. */
export const mml = text()
  .overwrite(unwrap)
  .regex(/\S/, 'Must not be blank.')
  .refine((value) => Buffer.byteLength(value) <= MAX_MML_BYTES, `Must be at most ${MAX_MML_BYTES / 1024} KiB.`);

export const id = z.int().min(0);
export const workerId = opaque;
export const name = line(LIMITS.nameLength);
export const statusLine = optionalLine(LIMITS.titleLength);
export const note = text().trim().max(LIMITS.noteLength, `Must be at most ${LIMITS.noteLength} characters.`);
export const summary = text().trim().max(LIMITS.summaryLength, `Must be at most ${LIMITS.summaryLength} characters.`);
export const scopes = z
  .array(z.enum(SCOPES, `Must be one of ${SCOPES.join(', ')}.`))
  .min(1, 'Choose at least one scope.');
export const paging = z.object({ limit: z.int().min(1).max(200).default(50), cursor: id.nullish() });
export const role = z.enum(ROLES);
export const taskKinds = z.array(z.enum(TASK_KINDS)).min(1, 'Choose at least one kind of task.');

export const inRange = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

export const email = z
  .string()
  .max(320)
  .trim()
  // As mail programs copy it: "Name <address>", or with mailto: in front.
  .overwrite((value) => value.replace(/^[^<>]*<([^<>]*)>$/, '$1').replace(/^mailto:/i, ''))
  .toLowerCase()
  .pipe(z.email('Must be a mail address, such as name@example.com.'));

export const username = z
  .string()
  .trim()
  .regex(
    /^[a-z0-9][\w.-]{0,38}$/i,
    'Must be 1 to 39 letters, digits, dots, dashes or underscores, with a letter or digit first.',
  );

export const PASSWORD_LENGTH = { min: 10, max: 128 };
export const password = z
  .string()
  .min(PASSWORD_LENGTH.min, `Must be at least ${PASSWORD_LENGTH.min} characters.`)
  .max(PASSWORD_LENGTH.max, `Must be at most ${PASSWORD_LENGTH.max} characters.`);

export const sha256Hex = z
  .string()
  .regex(/^[0-9a-fA-F]{64}$/, 'Must be a SHA-256, as 64 hex digits.')
  .toLowerCase();
