import type { Configuration } from 'webpack';
import type { Mode } from './baseConfig';
import { moduleConfig } from './moduleConfig';
import { readPackage } from './readPackage';
import { shellConfig } from './shellConfig';

/** The webpack configuration of the shell or the module in `folder`. */
export function createConfig(folder: string, mode: Mode): Configuration {
  const isShell = readPackage(folder).name === '@amc-portal/shell';
  return isShell ? shellConfig(folder, mode) : moduleConfig(folder, mode);
}
