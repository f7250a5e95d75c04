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

{{/*
Prints a CRD's versions as JSON if the operator has written them and still holds them, as CDI's once did for good.
Applying any others would be a conflict. Takes the root context and the CRD's name.
*/}}
{{- define "operator.heldVersions" -}}
{{- $live := lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" (last .) -}}
{{- $isHeld := false -}}
{{- range dig "metadata" "managedFields" list $live -}}
  {{- if and (eq .manager (first $).Chart.Name) (hasKey (dig "fieldsV1" "f:spec" dict .) "f:versions") }}{{ $isHeld = true }}{{ end -}}
{{- end -}}
{{- if $isHeld }}{{ toJson $live.spec.versions }}{{ end -}}
{{- end -}}

{{/* Prints a CRD, if the release is to hold it. Takes the root context, the CRD's name and that of its template. */}}
{{- define "operator.crd" -}}
{{- $subject := initial . -}}
{{- if include "operator.holdsCrd" $subject -}}
  {{- $text := include (last .) (first .) -}}
  {{- with include "operator.heldVersions" $subject -}}
    {{- $crd := fromYaml $text -}}
    {{- $_ := set $crd.spec "versions" (fromJsonArray .) -}}
    {{- $text = toYaml $crd -}}
  {{- end -}}
  {{- $text -}}
{{- end -}}
{{- end -}}
