{{/* Prints an object with `additionalLabels`. Takes the root context and the object. */}}
{{- define "operator.object" -}}
{{- $object := last . -}}
{{- with (first .).Values.additionalLabels -}}
  {{- $labels := include "operator.over" (list ($object.metadata.labels | default dict) .) | fromJson -}}
  {{- $_ := set $object.metadata "labels" $labels -}}
{{- end -}}
{{- toYaml $object -}}
{{- end -}}

{{/* Takes an object and the annotations to add to it. */}}
{{- define "operator.annotate" -}}
{{- $metadata := (first .).metadata -}}
{{- $_ := set $metadata "annotations" (mergeOverwrite ($metadata.annotations | default dict | deepCopy) (last .)) -}}
{{- end -}}

{{/* No upgrade, rollback, sync or uninstall deletes the object. Takes the object. */}}
{{- define "operator.keep" -}}
{{- include "operator.annotate" (list . (dict "helm.sh/resource-policy" "keep" "argocd.argoproj.io/sync-options" "Prune=false,Delete=false")) -}}
{{- end -}}

{{/*
The object outlasts an uninstall, but goes when an upgrade leaves it out: only the uninstall ignores the policy's case.
Takes the object.
*/}}
{{- define "operator.keepOnUninstall" -}}
{{- include "operator.annotate" (list . (dict "helm.sh/resource-policy" "Keep" "argocd.argoproj.io/sync-options" "Delete=false")) -}}
{{- end -}}
