/** Where the database is: a URL, or the Unix socket of the private cluster. */
export type Connection = string | { host: string; port: number; username: string; database: string };
