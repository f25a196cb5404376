/** The build reads these as text. */
declare module '*.md' {
  const text: string;
  export default text;
}
