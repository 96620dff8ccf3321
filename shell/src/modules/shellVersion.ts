import shellPackage from '../../package.json';

export const SHELL_VERSION = shellPackage.version;
