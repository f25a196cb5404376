/** The message is one sentence for the person. It never quotes what they typed, which may hold a credential. */
export class InvalidRepository extends Error {
  override name = 'InvalidRepository';
}
