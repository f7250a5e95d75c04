{{/* Prints a Deployment with the values laid over it. Takes the root context and the Deployment. */}}
{{- define "operator.deployment" -}}
{{- $root := first . -}}
{{- $values := include "own.values" $root | fromJson -}}
{{- $deployment := last . -}}
{{- $template := $deployment.spec.template -}}
{{- $pod := $template.spec -}}
{{- $container := first $pod.containers -}}

{{- if not (kindIs "invalid" $values.replicas) -}}
  {{- $_ := set $deployment.spec "replicas" $values.replicas -}}
{{- end -}}
{{- range $field := list "imagePullSecrets" "tolerations" "priorityClassName" "dnsPolicy" "dnsConfig" -}}
  {{- with index $values $field }}{{ $_ := set $pod $field . }}{{ end -}}
{{- end -}}
{{- with $values.nodeSelector -}}
  {{- $_ := set $pod "nodeSelector" (include "operator.over" (list . dict) | fromJson) -}}
{{- end -}}
{{- include "operator.affinity" (list $deployment $values.affinity) -}}

{{- /* The chart's own labels win: selectors depend on them. */ -}}
{{- range $key, $value := $values.podLabels -}}
  {{- if not (hasKey $template.metadata.labels $key) }}{{ $_ := set $template.metadata.labels $key $value }}{{ end -}}
{{- end -}}
{{- with $values.podAnnotations }}{{ include "operator.annotate" (list $template .) }}{{ end -}}

{{- range $values.extraVolumes -}}
  {{- $name := .name -}}
  {{- range $pod.volumes -}}
    {{- if eq .name $name }}{{ fail (printf "extraVolumes: the pod already has a volume named %q" $name) }}{{ end -}}
  {{- end -}}
  {{- $_ := set $pod "volumes" (append ($pod.volumes | default list) .) -}}
{{- end -}}
{{- with $values.extraVolumeMounts -}}
  {{- $_ := set $container "volumeMounts" (concat ($container.volumeMounts | default list) .) -}}
{{- end -}}

{{- with ($values.image | default dict).pullPolicy }}{{ $_ := set $container "imagePullPolicy" . }}{{ end -}}
{{- with $values.resources -}}
  {{- $_ := set $container "resources" (mergeOverwrite ($container.resources | default dict) .) -}}
{{- end -}}

{{- $variables := $values.variables | default list -}}
{{- range $name, $value := $values.env -}}
  {{- $variables = append $variables (dict "name" $name "value" (ternary $value (toJson $value) (kindIs "string" $value))) -}}
{{- end -}}
{{- with $values.mirror -}}
  {{- range $variables }}{{ if eq .name "IMAGE_MIRROR" }}{{ fail "mirror sets the variable IMAGE_MIRROR; give only one of the two" }}{{ end }}{{ end -}}
  {{- $variables = append $variables (dict "name" "IMAGE_MIRROR" "value" (trimSuffix "/" .)) -}}
{{- end -}}
{{- range $variable := $variables -}}
  {{- $others := list -}}
  {{- range $container.env }}{{ if ne .name $variable.name }}{{ $others = append $others . }}{{ end }}{{ end -}}
  {{- $_ := set $container "env" (append $others $variable) -}}
{{- end -}}

{{- include "own.deployment" (list $root $deployment) -}}
{{- include "operator.object" (list $root $deployment) -}}
{{- end -}}

{{/* Takes a Deployment and the user's affinity. */}}
{{- define "operator.affinity" -}}
{{- $deployment := first . -}}
{{- $pod := $deployment.spec.template.spec -}}
{{- $affinity := last . | default dict | deepCopy -}}

{{- /* The image's architectures hold in every term, since a node has to match only one. */ -}}
{{- $required := "requiredDuringSchedulingIgnoredDuringExecution" -}}
{{- range $builtIn := dig "affinity" "nodeAffinity" $required "nodeSelectorTerms" list $pod -}}
  {{- $nodes := $affinity.nodeAffinity | default dict -}}
  {{- $terms := (get $nodes $required | default dict).nodeSelectorTerms | default (list dict) -}}
  {{- range $terms -}}
    {{- $_ := set . "matchExpressions" (concat (.matchExpressions | default list) $builtIn.matchExpressions) -}}
  {{- end -}}
  {{- $_ := set $affinity "nodeAffinity" (set $nodes $required (dict "nodeSelectorTerms" $terms)) -}}
{{- end -}}

{{- /* A preference still fits a cluster of one node. Pods of the last revision do not count, as they are leaving. */ -}}
{{- if and (gt (int $deployment.spec.replicas) 1) (not (hasKey $affinity "podAntiAffinity")) -}}
  {{- $term := dict "topologyKey" "kubernetes.io/hostname" "labelSelector" $deployment.spec.selector "matchLabelKeys" (list "pod-template-hash") -}}
  {{- $_ := set $affinity "podAntiAffinity" (dict "preferredDuringSchedulingIgnoredDuringExecution" (list (dict "weight" 100 "podAffinityTerm" $term))) -}}
{{- end -}}
{{- with $affinity }}{{ $_ := set $pod "affinity" . }}{{ end -}}
{{- end -}}
