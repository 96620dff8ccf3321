export interface ProfileTables {
  profile_pictures: { user_id: number; key: string; content_type: string; content: Buffer };
}
