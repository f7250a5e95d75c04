apiVersion: v1
kind: ConfigMap
metadata:
  name: kubevirt-hyperconverged-dashboard
  namespace: openshift-config-managed
  labels:
    console.openshift.io/dashboard: 'true'
data:
  hyperconverged.json: |
    {
      "title": "KubeVirt / HyperConverged",
      "uid": "kubevirt-hyperconverged",
      "schemaVersion": 14,
      "rows": [
        {
          "title": "Operator",
          "showTitle": true,
          "panels": [
            {
              "id": 1,
              "type": "graph",
              "span": 6,
              "title": "Health: 0 healthy, 1 warning, 2 error",
              "targets": [{ "expr": "max(kubevirt_hco_system_health_status)", "legendFormat": "health" }]
            },
            {
              "id": 2,
              "type": "graph",
              "span": 6,
              "title": "Edits undone in the last hour",
              "targets": [
                {
                  "expr": "sum by (component_name) (increase(kubevirt_hco_out_of_band_modifications_total[1h]))",
                  "legendFormat": "{{component_name}}"
                }
              ]
            }
          ]
        }
      ]
    }
