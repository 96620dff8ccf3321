export {};

declare module '../../platform/database/schema' {
  interface Schema {
    profile_pictures: { user_id: number; key: string; content_type: string; content: Buffer };
  }
}
