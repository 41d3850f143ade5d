export { findPostgres, type PostgresInstallation } from "./binaries.ts";
export { type Cluster, type ClusterOptions, startCluster } from "./cluster.ts";
export { freePort } from "./port.ts";
