/** A problem that whoever runs Holdpoint can fix. Its message is one sentence on what to do, and is all they see. */
export class OperatorError extends Error {
  override readonly name = 'OperatorError';
}
