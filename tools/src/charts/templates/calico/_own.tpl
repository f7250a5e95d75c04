{{/*
With no values, upstream's chart installs Calico, and this one only the operator. A value that only upstream's chart
has shows which of the two is meant, and brings upstream's defaults with it.
*/}}
{{- define "calico.isUpstreams" -}}
{{- $keys := (include "operator.facts" . | fromJson).upstreamValues -}}
{{- $found := kindIs "map" .Values.imagePullSecrets -}}
{{- range $keys }}{{ if hasKey $.Values . }}{{ $found = true }}{{ end }}{{ end -}}
{{- if $found }}true{{ end -}}
{{- end -}}

{{- define "calico.managesCrds" -}}
{{- if ne (toString .Values.manageCRDs) "false" }}true{{ end -}}
{{- end -}}

{{/* Prints, as JSON, the pull secrets of Calico's own pods. */}}
{{- define "calico.pullSecrets" -}}
{{- $secrets := (.Values.installation | default dict).imagePullSecrets | default list -}}
{{- if kindIs "map" .Values.imagePullSecrets -}}
  {{- range $name, $_ := .Values.imagePullSecrets }}{{ $secrets = append $secrets (dict "name" $name) }}{{ end -}}
{{- end -}}
{{- toJson $secrets -}}
{{- end -}}

{{- define "own.values" -}}
{{- $values := deepCopy .Values -}}
{{- $listed := ternary .Values.imagePullSecrets list (kindIs "slice" .Values.imagePullSecrets) -}}
{{- $_ := set $values "imagePullSecrets" (concat $listed (include "calico.pullSecrets" . | fromJsonArray) | uniq) -}}
{{- $_ := set $values "variables" (.Values.tigeraOperator | default dict).env -}}
{{- if and (kindIs "invalid" .Values.crds) (not (include "calico.managesCrds" .)) }}{{ $_ := set $values "crds" false }}{{ end -}}
{{- toJson $values -}}
{{- end -}}

{{/* Takes the root context and the Deployment. */}}
{{- define "own.deployment" -}}
{{- $root := first . -}}
{{- $values := $root.Values -}}
{{- $deployment := last . -}}
{{- $pod := $deployment.spec.template.spec -}}
{{- $container := first $pod.containers -}}
{{- if not (include "calico.managesCrds" $root) -}}
  {{- $_ := set $container "args" (append (without $container.args "-manage-crds=true") "-manage-crds=false") -}}
{{- end -}}
{{- if $values.zapDevel }}{{ $_ := set $container "args" (append $container.args "--log-level=debug") }}{{ end -}}
{{- with ($values.tigeraOperator | default dict).imagePullPolicy -}}
  {{- if ne (($values.image | default dict).pullPolicy | default .) . }}{{ fail "tigeraOperator.imagePullPolicy and image.pullPolicy differ; give only one of the two" }}{{ end -}}
  {{- $_ := set $container "imagePullPolicy" . -}}
{{- end -}}

{{- if include "calico.isUpstreams" $root -}}
  {{- with $values.nodeSelector -}}
    {{- $_ := set $pod "nodeSelector" (include "operator.over" (list . (dict "kubernetes.io/os" "linux")) | fromJson) -}}
  {{- end -}}
  {{- with $values.resources }}{{ $_ := set $container "resources" . }}{{ end -}}
  {{- range list "nodeSelector" "tolerations" -}}
    {{- if and (hasKey $values .) (kindIs "invalid" (index $values .)) }}{{ $_ := unset $pod . }}{{ end -}}
  {{- end -}}
{{- end -}}

{{- /*
Metrics listen on the node itself. A declared port keeps two pods off one node, and then the old pod must make room
for the new one.
*/ -}}
{{- $variables := dict -}}
{{- range $container.env }}{{ if or .value .valueFrom }}{{ $_ := set $variables .name .value }}{{ end }}{{ end -}}
{{- if or (hasKey $variables "METRICS_HOST") (hasKey $variables "METRICS_PORT") -}}
  {{- with dig "METRICS_PORT" "8484" $variables | int -}}
    {{- $_ := set $container "ports" (list (dict "name" "metrics" "containerPort" . "hostPort" . "protocol" "TCP")) -}}
  {{- end -}}
  {{- $_ := set $deployment.spec "strategy" (dict "type" "RollingUpdate" "rollingUpdate" (dict "maxSurge" 0 "maxUnavailable" 1)) -}}
{{- end -}}
{{- end -}}

{{/* Names each of upstream's values that cannot act here. Takes the root context and the plan. */}}
{{- define "calico.warnings" -}}
{{- $root := first . -}}
{{- $plan := last . -}}
{{- $values := $root.Values -}}
{{- $named := list -}}
{{- range list "image" "registry" "version" -}}
  {{- if get ($values.tigeraOperator | default dict) . }}{{ $named = append $named (print "tigeraOperator." .) }}{{ end -}}
{{- end -}}
{{- with $named -}}
  {{- include "operator.warn" (list $plan (printf "%s: not used. That is the Go operator's image, and this chart runs %s. Set image or mirror to change it, and installation.version to choose Calico's release." (join ", " .) (include "operator.image" $root))) -}}
{{- end -}}
{{- if or $values.calicoctl (dig "kubernetesProvider" "" ($values.installation | default dict) | toString | lower | eq "openshift") -}}
  {{- include "operator.warn" (list $plan "calicoctl: not used. On OpenShift too, nothing reads ConfigMap calico-resources; apply those resources yourself.") -}}
{{- end -}}
{{- if and (include "calico.isUpstreams" $root) (kindIs "slice" $values.tolerations) (empty $values.tolerations) -}}
  {{- include "operator.warn" (list $plan "tolerations: an empty list keeps the built-in ones. For none, give null.") -}}
{{- end -}}
{{- with $values.kubernetesServiceEndpoint -}}
  {{- if and (not .host) .port (ne (toString .port) "6443") -}}
    {{- include "operator.warn" (list $plan "kubernetesServiceEndpoint.port has no effect without kubernetesServiceEndpoint.host.") -}}
  {{- end -}}
{{- end -}}
{{- end -}}
