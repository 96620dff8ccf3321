// The part of the package that MailServer uses. It ships no types.
declare module 'smtp-server' {
  import type { EventEmitter } from 'node:events';
  import type { Server } from 'node:net';
  import type { Readable } from 'node:stream';

  export class SMTPServer extends EventEmitter {
    constructor(options: {
      disabledCommands: string[];
      disableReverseLookup: boolean;
      closeTimeout: number;
      onData(stream: Readable, session: unknown, done: (error?: Error) => void): void;
    });
    listen(port: number, host: string): Server;
    close(done: () => void): void;
  }
}
