{{/* Prints the value of CALICO_API_GROUP in a list of variables. */}}
{{- define "calico.groupIn" -}}
{{- range . }}{{ if eq .name "CALICO_API_GROUP" }}{{ .value }}{{ end }}{{ end -}}
{{- end -}}

{{/* Whether the operator will give a cluster without Calico's CRDs those of the v3 CRD mode. */}}
{{- define "calico.prefersV3" -}}
{{- $line := (.Values.installation | default dict).version | default "" | toString | regexFind "^v[0-9]+[.][0-9]+" -}}
{{- $hasPolicies := false -}}
{{- range list "v1" "v1beta1" "v1alpha1" -}}
  {{- if $.Capabilities.APIVersions.Has (printf "admissionregistration.k8s.io/%s/MutatingAdmissionPolicy" .) }}{{ $hasPolicies = true }}{{ end -}}
{{- end -}}
{{- if and $hasPolicies (semverCompare (include "operator.facts" . | fromJson).preferringV3 ($line | default "v0.0")) }}true{{ end -}}
{{- end -}}

{{/* Whether Calico keeps its data in the group projectcalico.org, or is about to. */}}
{{- define "calico.isV3" -}}
{{- $v3 := "projectcalico.org/v3" -}}
{{- $isServed := .Capabilities.APIVersions.Has (print $v3 "/FelixConfiguration") -}}
{{- $group := (.Values.env | default dict).CALICO_API_GROUP | default (include "calico.groupIn" (.Values.tigeraOperator | default dict).env) -}}
{{- if $group -}}
{{- else if not (.Capabilities.APIVersions.Has "crd.projectcalico.org/v1/FelixConfiguration") -}}
  {{- if or $isServed (include "calico.prefersV3" .) }}{{ $group = $v3 }}{{ end -}}
{{- else if $isServed -}}
  {{- /* Calico's API server serves that group too, and a migration has the CRDs of both before it has moved anything. */ -}}
  {{- with lookup "apps/v1" "DaemonSet" "calico-system" "calico-node" -}}
    {{- $group = include "calico.groupIn" (first .spec.template.spec.containers).env -}}
  {{- else -}}
    {{- if lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" "felixconfigurations.projectcalico.org" }}{{ $group = $v3 }}{{ end -}}
  {{- end -}}
{{- end -}}
{{- if eq (toString $group) $v3 }}true{{ end -}}
{{- end -}}
