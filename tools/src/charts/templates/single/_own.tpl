{{/* For an operator with one resource, which the value `resource` describes. */}}

{{- define "own.values" }}{{ toJson .Values }}{{ end -}}
{{- define "own.deployment" }}{{ end -}}

{{- define "own.plan" -}}
{{- $plan := dict "objects" list "made" list "warnings" list -}}
{{- $facts := include "operator.facts" . | fromJson -}}
{{- $given := .Values.resource | default dict -}}
{{- $object := $facts.resource -}}
{{- $found := include "operator.find" (list . $object) | fromJson -}}
{{- $title := printf "%s %s" $object.kind $object.metadata.name -}}

{{- if $given.enabled -}}
  {{- if and $found.served (not $found.live) -}}
    {{- range (lookup $object.apiVersion $object.kind "" "").items -}}
      {{- fail (printf "resource.enabled: %s %s exists, and a cluster may have only one" $object.kind .metadata.name) -}}
    {{- end -}}
  {{- end -}}
  {{- $_ := set $object "spec" (include "operator.over" (list ($given.spec | default dict) $object.spec) | fromJson) -}}
  {{- with $given.labels }}{{ $_ := set $object.metadata "labels" . }}{{ end -}}
  {{- include "operator.annotate" (list $object (dict "argocd.argoproj.io/sync-wave" "1")) -}}
  {{- include "operator.annotate" (list $object ($given.annotations | default dict)) -}}
  {{- include "operator.keep" $object -}}

  {{- $isEarly := not $found.served -}}
  {{- /* Only a server-side apply sends an unchanged resource through the webhook, and only it can repeat a hook. */ -}}
  {{- $meetsWebhook := not $found.live -}}
  {{- range dig "metadata" "managedFields" list $found.live -}}
    {{- if and (hasPrefix "helm" .manager) (eq .operation "Apply") }}{{ $meetsWebhook = true }}{{ end -}}
  {{- end -}}
  {{- with and $meetsWebhook $facts.webhook -}}
    {{- $isEarly = or $isEarly (not (dig "status" "readyReplicas" 0 (lookup "apps/v1" "Deployment" $.Release.Namespace .))) -}}
  {{- end -}}
  {{- /* A hook would take over someone else's resource. Of an ordinary object, Helm says whose it is. */ -}}
  {{- $isFree := or $found.ours (not $found.live) -}}
  {{- $willBeServed := or $found.served (ne (toString .Values.crds) "false") -}}
  {{- if not (and $isEarly $isFree $willBeServed (include "operator.seesCluster" .)) -}}
    {{- $_ := set $plan "objects" (list $object) -}}
  {{- else -}}
    {{- include "operator.defer" (list . $object 1) -}}
    {{- $_ := set $plan "objects" (list $object) -}}
    {{- if $facts.webhook -}}
      {{- include "operator.job" (dict "root" . "plan" $plan "name" "wait" "events" "post-install,post-upgrade" "args" (list "wait" "--namespace" .Release.Namespace) "retries" 2) -}}
    {{- else -}}
      {{- include "operator.outline" (list . $plan $object.kind) -}}
    {{- end -}}
  {{- end -}}
  {{- $_ := set $plan "made" (list $title) -}}
  {{- if ne (toString .Values.deleteOnUninstall) "false" }}{{ include "operator.teardown" (list . $plan) }}{{ end -}}

{{- else -}}
  {{- range list "spec" "labels" "annotations" -}}
    {{- if get $given . }}{{ include "operator.warn" (list $plan (printf "resource.%s has no effect without resource.enabled." .)) }}{{ end -}}
  {{- end -}}
  {{- if .Values.deleteOnUninstall }}{{ include "operator.warn" (list $plan "deleteOnUninstall has no effect without resource.enabled.") }}{{ end -}}
  {{- if $found.ours }}{{ include "operator.warn" (list $plan (printf "%s stays as it is, and this release no longer changes or deletes it." $title)) }}{{ end -}}
{{- end -}}
{{- toJson $plan -}}
{{- end -}}
