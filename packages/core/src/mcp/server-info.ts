/** What a server calls itself. */
export interface ServerInfo {
  readonly name: string;
  readonly version: string;
  /** What a host should tell its model about this server. */
  readonly instructions?: string | undefined;
}
