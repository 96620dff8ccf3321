import { saveFile } from '../app/saveFile';
import type { CallName, Calls } from '../contract';
import type { CallArguments, RequestParts } from './callOptions';
import { sendSignedIn } from './sendSignedIn';

type FileCallName = {
  [Name in CallName]: Calls[Name]['reply'] extends 'file' ? Name : never;
}[CallName];

const DEFAULT_FILE_NAME = 'data.csv';

function fileNameOf(disposition: string | null): string {
  const header = disposition ?? '';
  const encoded = /filename\*=utf-8'[^']*'([^;\s]+)/i.exec(header)?.[1];
  if (encoded) return decodeURIComponent(encoded);
  const [, quoted, bare] = /filename=(?:"((?:\\.|[^"\\])*)"|([^;\s]+))/i.exec(header) ?? [];
  return quoted?.replace(/\\(.)/g, '$1') || bare || DEFAULT_FILE_NAME;
}

/** Saves a call's file under the name that the server gives it. It throws like `api`. */
export async function download<Name extends FileCallName>(
  name: Name,
  ...[options]: CallArguments<Name>
): Promise<void> {
  const response = await sendSignedIn(name, (options ?? {}) as RequestParts);
  saveFile(await response.blob(), fileNameOf(response.headers.get('content-disposition')));
}
