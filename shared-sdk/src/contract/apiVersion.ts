/**
 * Raise the minor version with each release whose calls gain something that a page may use, and the
 * major one when an earlier page would no longer work.
 */
export const API_VERSION = '1.1.0';

/** That of a server, or of a module's build, that states none. */
export const FIRST_API_VERSION = '1.0.0';
