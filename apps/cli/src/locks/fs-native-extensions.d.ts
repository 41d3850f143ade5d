declare module "fs-native-extensions" {
  export function tryLock(fd: number, options: { shared: boolean }): boolean;
  export function tryUpgradeLock(fd: number): boolean;
  export function tryDowngradeLock(fd: number): boolean;
}
