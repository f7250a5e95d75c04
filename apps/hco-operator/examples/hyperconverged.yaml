apiVersion: hco.kubevirt.io/v1beta1
kind: HyperConverged
metadata:
  name: kubevirt-hyperconverged
  namespace: kubevirt-hyperconverged
spec:
  # Deleting this resource is refused while there are VMs or DataVolumes.
  uninstallStrategy: BlockUninstallIfWorkloadsExist
  liveMigrationConfig:
    parallelMigrationsPerCluster: 5
