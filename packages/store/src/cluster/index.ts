export { borrowCluster, type Cluster, startCluster } from './start-cluster.ts';
