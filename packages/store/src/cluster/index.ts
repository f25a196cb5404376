export { obtainPrograms } from './obtain-programs.ts';
export { borrowCluster, type Cluster, startCluster } from './start-cluster.ts';
export { visitCluster } from './visit-cluster.ts';
