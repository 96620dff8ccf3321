/** Each wing adds the type of its English files to this, in its `messages.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by the wings
export interface MessageFiles {}

/** Gives a wing's locale files in one language. */
export type ReadMessages = (language: string) => object[];

type KeysOf<File> = File extends unknown ? keyof File : never;
type WithoutPlural<Key> = Key extends `${infer Code}_${'one' | 'other'}` ? Code : Key;
export type MessageCode = WithoutPlural<KeysOf<MessageFiles[keyof MessageFiles]>>;
export type MessageParams = Record<string, string | number>;
