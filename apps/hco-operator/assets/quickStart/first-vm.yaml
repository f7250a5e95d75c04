apiVersion: console.openshift.io/v1
kind: ConsoleQuickStart
metadata:
  name: start-a-first-virtual-machine
spec:
  displayName: Start a first virtual machine
  description: Boot Fedora from an image that the cluster keeps up to date.
  durationMinutes: 5
  introduction: The cluster imports a few boot images by itself, so a first VM needs no upload.
  tasks:
    - title: Create the VM
      description: Open **Virtualization**, then **Catalog**. Choose the **fedora** volume and an instance type, and create the VM.
    - title: Open its console
      description: Wait until the VM is **Running**, then open its **Console** tab.
  conclusion: The VM runs. Delete it when you no longer need it, and its disk goes with it.
