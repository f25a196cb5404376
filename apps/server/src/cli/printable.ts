/** What a remote, a repository or an agent wrote must not steer the terminal. */
export const printable = (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, '');

export const indented = (text: string) =>
  printable(text)
    .trim()
    .replace(/^(?=.)/gm, '  ');
