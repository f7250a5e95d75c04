{{- $plan := include "operator.plan" . | fromJson -}}
{{- /* `helm template` prints no notes, so the warnings are here too. */ -}}
{{- range $plan.warnings }}
# Warning: {{ . }}
{{- end }}
{{- range $plan.objects }}
---
{{ include "operator.object" (list $ .) }}
{{- end }}
