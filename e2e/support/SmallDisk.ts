import { spawnSync } from 'node:child_process';
import { mkdtemp, open, rm, rmdir, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** A file system that a test can fill: a tmpfs in a temporary folder. */
export class SmallDisk {
  private readonly ballast: string;

  private constructor(readonly folder: string) {
    this.ballast = path.join(folder, 'ballast');
  }

  /** Null where this user may not mount one. */
  static async mount(mebibytes: number): Promise<SmallDisk | null> {
    const folder = await mkdtemp(path.join(tmpdir(), 'amc-disk-'));
    const options = ['-t', 'tmpfs', '-o', `size=${mebibytes}m`, 'tmpfs', folder];
    if (spawnSync('mount', options).status === 0) return new SmallDisk(folder);
    await rmdir(folder);
    return null;
  }

  async freeBytes(): Promise<number> {
    const { bavail, bsize } = await statfs(this.folder);
    return bavail * bsize;
  }

  async fill(bytesToLeave = 0): Promise<void> {
    const file = await open(this.ballast, 'a');
    await file.write(Buffer.alloc((await this.freeBytes()) - bytesToLeave));
    await file.close();
  }

  free(): Promise<void> {
    return rm(this.ballast);
  }

  async unmount(): Promise<void> {
    spawnSync('umount', ['--lazy', this.folder]);
    await rmdir(this.folder);
  }
}
