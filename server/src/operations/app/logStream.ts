function dropLine(): void {}

/**
 * Standard output, which may be a file on a disk that fills. The logger's own stream would then
 * end the process; this one loses the lines until there is room again.
 */
export function logStream(): NodeJS.WritableStream {
  return process.stdout.off('error', dropLine).on('error', dropLine);
}
