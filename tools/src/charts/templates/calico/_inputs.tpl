{{/* Prints, as JSON, the Secrets and ConfigMaps that the operator reads in its namespace. */}}
{{- define "calico.inputs" -}}
{{- $inputs := list -}}
{{- if kindIs "map" .Values.imagePullSecrets -}}
  {{- range $name, $text := .Values.imagePullSecrets -}}
    {{- $inputs = append $inputs (dict "kind" "Secret" "name" $name "type" "kubernetes.io/dockerconfigjson" "data" (dict ".dockerconfigjson" (b64enc $text))) -}}
  {{- end -}}
{{- end -}}

{{- $endpoint := .Values.kubernetesServiceEndpoint | default dict -}}
{{- with $endpoint.host -}}
  {{- $data := dict "KUBERNETES_SERVICE_HOST" . "KUBERNETES_SERVICE_PORT" ($endpoint.port | default "6443" | toString) -}}
  {{- $inputs = append $inputs (dict "kind" "ConfigMap" "name" "kubernetes-services-endpoint" "data" $data) -}}
{{- end -}}

{{- $certs := .Values.certs | default dict -}}
{{- $pairs := dict "node" ($certs.node | default dict) "typha" ($certs.typha | default dict) -}}
{{- if concat (values $pairs.node) (values $pairs.typha) | compact -}}
  {{- $missing := "certs.%s.%s is missing; give all of certs, or none" -}}
  {{- range $owner, $pair := $pairs -}}
    {{- $data := dict -}}
    {{- range $field, $key := dict "cert" "cert.crt" "key" "key.key" "commonName" "common-name" -}}
      {{- $_ := set $data $key (get $pair $field | required (printf $missing $owner $field) | b64enc) -}}
    {{- end -}}
    {{- $inputs = append $inputs (dict "kind" "Secret" "name" (print $owner "-certs") "type" "Opaque" "data" $data) -}}
  {{- end -}}
  {{- /* Upstream's chart stores it with one closing newline, and other bytes would restart the pods that trust it. */ -}}
  {{- $bundle := regexReplaceAll "\n+$" ($pairs.typha.caBundle | required (printf $missing "typha" "caBundle")) "" -}}
  {{- $inputs = append $inputs (dict "kind" "ConfigMap" "name" "typha-ca" "data" (dict "caBundle" (print $bundle "\n"))) -}}
{{- end -}}

{{- range $inputs -}}
  {{- $_ := merge . (dict "apiVersion" "v1" "metadata" (dict "name" .name "namespace" $.Release.Namespace)) -}}
  {{- $_ := unset . "name" -}}
{{- end -}}
{{- toJson $inputs -}}
{{- end -}}
