{{/* What the templates ask of the cluster. Under `helm template`, and so under Argo CD, they find nothing. */}}

{{- define "operator.seesCluster" -}}
{{- if lookup "v1" "Namespace" "" "default" }}true{{ end -}}
{{- end -}}

{{/*
Prints, as JSON, whether an object's kind is `served`, the `live` object, and whether it is `ours`.
Takes the root context and the object.
*/}}
{{- define "operator.find" -}}
{{- $root := first . -}}
{{- $object := last . -}}
{{- $served := $root.Capabilities.APIVersions.Has (printf "%s/%s" $object.apiVersion $object.kind) -}}
{{- $live := dict -}}
{{- if $served -}}
  {{- $live = lookup $object.apiVersion $object.kind ($object.metadata.namespace | default "") $object.metadata.name -}}
{{- end -}}
{{- toJson (dict "served" $served "live" $live "ours" (not (empty (include "operator.owns" (list $root $live))))) -}}
{{- end -}}

{{/* Takes the root context and a live object. */}}
{{- define "operator.owns" -}}
{{- $release := (first .).Release -}}
{{- $marks := dig "metadata" "annotations" dict (last .) -}}
{{- if and (eq (get $marks "meta.helm.sh/release-name") $release.Name) (eq (get $marks "meta.helm.sh/release-namespace") $release.Namespace) }}true{{ end -}}
{{- end -}}

{{/* Helm refuses a release that holds an object of someone else's. Takes the root context and a CRD's name. */}}
{{- define "operator.holdsCrd" -}}
{{- $wanted := (include "own.values" (first .) | fromJson).crds -}}
{{- if kindIs "invalid" $wanted -}}
  {{- $live := lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" (last .) -}}
  {{- $wanted = or (empty $live) (include "operator.owns" (list (first .) $live)) -}}
{{- end -}}
{{- if $wanted }}true{{ end -}}
{{- end -}}
