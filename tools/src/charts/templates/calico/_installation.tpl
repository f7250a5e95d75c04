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
