/** The first administrator of every test portal. */
export const ADMIN_EMAIL = 'admin@example.org';
export const ADMIN_PASSWORD = 'Invented-for-tests-42!';
