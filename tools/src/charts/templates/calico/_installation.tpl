{{/* Completes the Installation's spec. Takes the root context, the plan and the entry. */}}
{{- define "calico.installation" -}}
{{- $root := first . -}}
{{- $entry := last . -}}
{{- $defaults := dict "kubeletVolumePluginPath" "None" "controlPlaneReplicas" 2 "nonPrivileged" "Disabled" -}}
{{- $spec := include "operator.over" (list $entry.given $defaults) | fromJson -}}
{{- with include "calico.pullSecrets" $root | fromJsonArray }}{{ $_ := set $spec "imagePullSecrets" . }}{{ end -}}
{{- /* The Go operator writes the provider that it detects over an empty one, and Helm may not take that back. */ -}}
{{- if not $spec.kubernetesProvider }}{{ $_ := unset $spec "kubernetesProvider" }}{{ end -}}
{{- $_ := set $entry.object "spec" $spec -}}
{{- include "calico.refuseUnknown" (list $root $spec) -}}
{{- if not (hasKey $root.Values "installation") }}{{ include "calico.refuseReset" (list $entry.live $spec) }}{{ end -}}

{{- /*
It also fills in the pools, and so comes to own their list. Helm may apply that list only as it stands, which it does
for as long as the values agree with it.
*/ -}}
{{- $pools := ($spec.calicoNetwork | default dict).ipPools | default list -}}
{{- $stored := dig "spec" "calicoNetwork" "ipPools" list $entry.live -}}
{{- $isGos := false -}}
{{- range dig "metadata" "managedFields" list $entry.live -}}
  {{- if and (eq .operation "Update") (ne .manager "helm") (hasKey (dig "fieldsV1" "f:spec" "f:calicoNetwork" dict .) "f:ipPools") }}{{ $isGos = true }}{{ end -}}
{{- end -}}
{{- if and $isGos $pools (eq (len $pools) (len $stored)) -}}
  {{- $agree := true -}}
  {{- $added := list -}}
  {{- range $index, $pool := $pools -}}
    {{- $live := index $stored $index -}}
    {{- range $key, $value := $pool }}{{ if ne (toJson $value) (toJson (index $live $key)) }}{{ $agree = false }}{{ end }}{{ end -}}
    {{- range keys $live }}{{ if not (hasKey $pool .) }}{{ $added = append $added . }}{{ end }}{{ end -}}
  {{- end -}}
  {{- if and $agree $added -}}
    {{- $_ := set $spec.calicoNetwork "ipPools" $stored -}}
    {{- include "operator.warn" (list (index . 1) (printf "installation.calicoNetwork.ipPools keeps the fields that the Go operator filled in (%s). The first change to a pool needs --force-conflicts." ($added | uniq | sortAlpha | join ", "))) -}}
  {{- end -}}
{{- end -}}
{{- end -}}

{{/*
Values that say nothing of the Installation must not undo what earlier ones set, as after an uninstall that left Calico
running. Takes the live Installation and the spec that the defaults give.
*/}}
{{- define "calico.refuseReset" -}}
{{- $live := dig "spec" dict (first .) -}}
{{- $spec := last . -}}
{{- $lost := list -}}
{{- range dig "metadata" "managedFields" list (first .) -}}
  {{- if hasPrefix "helm" .manager -}}
    {{- range $field, $parts := omit (dig "fieldsV1" "f:spec" dict .) "." "f:kubernetesProvider" -}}
      {{- $key := trimPrefix "f:" $field -}}
      {{- $value := index $live $key -}}
      {{- $isSet := ternary (omit $parts ".") $value (kindIs "map" $value) -}}
      {{- if and $isSet (ne (toJson $value) (toJson (index $spec $key))) }}{{ $lost = append $lost $key }}{{ end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- with $lost -}}
  {{- fail (printf "installation: these values would reset what Helm has set in the running Installation (%s). Give its settings again, or set installation.enabled=false to leave it as it is" (join ", " (uniq .))) -}}
{{- end -}}
{{- end -}}

{{/* Names the settings that someone else's CRD has no field for. Takes the root context and the spec. */}}
{{- define "calico.refuseUnknown" -}}
{{- $name := "installations.operator.tigera.io" -}}
{{- if not (include "operator.holdsCrd" (list (first .) $name)) -}}
  {{- $spec := last . -}}
  {{- range dig "spec" "versions" list (lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" $name) -}}
    {{- $fields := dig "schema" "openAPIV3Schema" "properties" "spec" "properties" dict . -}}
    {{- range keys $spec | sortAlpha -}}
      {{- if and $fields (not (hasKey $fields .)) -}}
        {{- fail (printf "installation.%s: CRD %s has no such field, and this release did not make it. If the field is one of ours, have `calico-operator manifests --only-crds` applied in its place" . $name) -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- end -}}
