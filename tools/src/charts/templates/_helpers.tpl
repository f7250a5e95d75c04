{{- define "operator.image" -}}
{{- with .Values.image -}}
{{ .repository }}:{{ .tag | default $.Chart.AppVersion }}{{ with .digest }}@{{ . }}{{ end }}
{{- end -}}
{{- end -}}

{{/* Prints a Deployment with the values laid over it. Takes the root context and the Deployment's YAML. */}}
{{- define "operator.deployment" -}}
{{- $values := (first .).Values -}}
{{- $deployment := last . | fromYaml -}}
{{- $template := $deployment.spec.template -}}

{{- if not (kindIs "invalid" $values.replicas) -}}
  {{- $_ := set $deployment.spec "replicas" $values.replicas -}}
{{- end -}}
{{- range $field := list "imagePullSecrets" "nodeSelector" "tolerations" "affinity" "priorityClassName" -}}
  {{- with index $values $field }}{{ $_ := set $template.spec $field . }}{{ end -}}
{{- end -}}
{{- /* The chart's own labels win: selectors depend on them. */ -}}
{{- range $key, $value := $values.podLabels -}}
  {{- if not (hasKey $template.metadata.labels $key) }}{{ $_ := set $template.metadata.labels $key $value }}{{ end -}}
{{- end -}}
{{- with $values.podAnnotations -}}
  {{- $_ := set $template.metadata "annotations" (mergeOverwrite ($template.metadata.annotations | default dict) .) -}}
{{- end -}}

{{- $container := first $template.spec.containers -}}
{{- with $values.image.pullPolicy }}{{ $_ := set $container "imagePullPolicy" . }}{{ end -}}
{{- with $values.resources -}}
  {{- $_ := set $container "resources" (mergeOverwrite ($container.resources | default dict) .) -}}
{{- end -}}
{{- with $values.env -}}
  {{- $env := list -}}
  {{- range $variable := $container.env -}}
    {{- if not (hasKey $values.env $variable.name) }}{{ $env = append $env $variable }}{{ end -}}
  {{- end -}}
  {{- range $name, $value := . -}}
    {{- $env = append $env (dict "name" $name "value" (ternary $value (toJson $value) (kindIs "string" $value))) -}}
  {{- end -}}
  {{- $_ := set $container "env" $env -}}
{{- end -}}

{{- toYaml $deployment -}}
{{- end -}}
