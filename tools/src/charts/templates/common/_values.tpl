{{/*
`helm upgrade --reuse-values` replaces this chart's values.yaml with the last chart's, which may be an older release or
upstream's. So no template may count on a key being there, and defaults that matter are in the templates.

Each chart defines three templates of its own:
  own.values      the values, in the shape that the common templates read, as JSON
  own.deployment  last changes to a Deployment
  own.plan        `objects`, `made` and `warnings`, as JSON
*/}}

{{- define "operator.image" -}}
{{- $image := .Values.image | default dict -}}
{{- $repository := $image.repository | default (include "operator.facts" . | fromJson).repository -}}
{{- with .Values.mirror -}}
  {{- $mirror := trimSuffix "/" . -}}
  {{- if not (hasPrefix (print $mirror "/") $repository) -}}
    {{- $repository = printf "%s/%s" $mirror (regexReplaceAll "^(localhost|[^/]*[.:][^/]*)/" $repository "") -}}
  {{- end -}}
{{- end -}}
{{ $repository }}:{{ $image.tag | default .Chart.AppVersion }}{{ with $image.digest }}@{{ . }}{{ end }}
{{- end -}}

{{/* Prints, as JSON, a map over its defaults. As in Helm's own merging, null removes a key. Takes the two maps. */}}
{{- define "operator.over" -}}
{{- $merged := deepCopy (last .) -}}
{{- range $key, $value := first . -}}
  {{- if kindIs "invalid" $value }}{{ $_ := unset $merged $key }}{{ else }}{{ $_ := set $merged $key $value }}{{ end -}}
{{- end -}}
{{- toJson $merged -}}
{{- end -}}

{{/* Adds a sentence to a plan's warnings. Takes the plan and the sentence. */}}
{{- define "operator.warn" -}}
{{- $_ := set (first .) "warnings" (append (first .).warnings (last .)) -}}
{{- end -}}

{{/* Prints the chart's own plan, with the warnings that every chart gives. */}}
{{- define "operator.plan" -}}
{{- $plan := include "own.plan" . | fromJson -}}
{{- $facts := include "operator.facts" . | fromJson -}}
{{- $labels := (include (print "Deployment." $facts.deployment) . | fromYaml).spec.template.metadata.labels -}}
{{- range $key, $value := .Values.podLabels -}}
  {{- if and (hasKey $labels $key) (ne $value (get $labels $key)) -}}
    {{- include "operator.warn" (list $plan (printf "podLabels.%s has no effect: the chart sets that label itself." $key)) -}}
  {{- end -}}
{{- end -}}
{{- if kindIs "invalid" (include "own.values" . | fromJson).crds -}}
  {{- $others := list -}}
  {{- range $facts.crds -}}
    {{- if not (include "operator.holdsCrd" (list $ .metadata.name)) }}{{ $others = append $others .metadata.name }}{{ end -}}
  {{- end -}}
  {{- with $others -}}
    {{- include "operator.warn" (list $plan (printf "This release did not make these CRDs, and leaves them as they are: %s." (join ", " .))) -}}
  {{- end -}}
{{- end -}}
{{- range $facts.crds -}}
  {{- $subject := list $ .metadata.name -}}
  {{- if and (include "operator.holdsCrd" $subject) (include "operator.heldVersions" $subject) -}}
    {{- include "operator.warn" (list $plan (printf "CRD %s keeps its old schema, because the old operator holds it. Upgrade once more when the new one runs." .metadata.name)) -}}
  {{- end -}}
{{- end -}}
{{- toJson $plan -}}
{{- end -}}
