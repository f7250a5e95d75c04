{{/*
Helm refuses a release that holds a kind which is not served yet, but reads a hook only when its turn comes. The next
upgrade adopts the object. Takes the root context, the object and its turn.
*/}}
{{- define "operator.defer" -}}
{{- $root := first . -}}
{{- $object := index . 1 -}}
{{- /* Helm 3 would adopt the object without applying what has changed since. */ -}}
{{- if semverCompare "<4.0.0-0" $root.Capabilities.HelmVersion.Version -}}
  {{- fail (printf "%s cannot be made before its operator runs, except by Helm 4. Install with --wait and without the values that make it, then upgrade with them" $object.kind) -}}
{{- end -}}
{{- /* With no delete policy, Helm would delete the object first. `never` matches none of its own. */ -}}
{{- include "operator.annotate" (list $object (dict
  "helm.sh/hook" "post-install,post-upgrade,post-rollback"
  "helm.sh/hook-weight" (toString (last .))
  "helm.sh/hook-delete-policy" "never")) -}}
{{- include "operator.claim" (list $root $object) -}}
{{- end -}}

{{/* Gives a hook's object the marks by which Helm adopts it. Takes the root context and the object. */}}
{{- define "operator.claim" -}}
{{- $release := (first .).Release -}}
{{- $object := last . -}}
{{- include "operator.annotate" (list $object (dict "meta.helm.sh/release-name" $release.Name "meta.helm.sh/release-namespace" $release.Namespace)) -}}
{{- $_ := set $object.metadata "labels" (merge (dict "app.kubernetes.io/managed-by" "Helm") ($object.metadata.labels | default dict)) -}}
{{- end -}}

{{/*
Without `--wait`, Helm reads the hooks before a large CRD has come to be served. Its outline is served at once, and
stays so while Helm applies the whole CRD over it. Takes the root context, the plan and the kind.
*/}}
{{- define "operator.outline" -}}
{{- $root := first . -}}
{{- $plan := index . 1 -}}
{{- $kind := last . -}}
{{- range (include "operator.facts" $root | fromJson).crds -}}
  {{- if and (eq .spec.names.kind $kind) (not (lookup .apiVersion .kind "" .metadata.name)) -}}
    {{- include "operator.annotate" (list . (dict "helm.sh/hook" "pre-install,pre-upgrade")) -}}
    {{- include "operator.claim" (list $root .) -}}
    {{- $_ := set $plan "objects" (append $plan.objects .) -}}
  {{- end -}}
{{- end -}}
{{- end -}}

{{/* Makes a hook of an object that is needed only while the hooks run. Takes the object, the events and its turn. */}}
{{- define "operator.hook" -}}
{{- include "operator.annotate" (list (first .) (dict
  "helm.sh/hook" (index . 1)
  "helm.sh/hook-weight" (toString (last .))
  "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded")) -}}
{{- end -}}

{{/*
Adds to a plan a hook that runs one of the operator's commands, in a pod like the operator's own.
Takes a map of `root`, `plan`, `name`, `events`, `args` and `retries`.
*/}}
{{- define "operator.job" -}}
{{- $name := (include "operator.facts" .root | fromJson).deployment -}}
{{- $deployment := include "operator.deployment" (list .root (include (print "Deployment." $name) .root | fromYaml)) | fromYaml -}}
{{- $template := $deployment.spec.template -}}
{{- /* Nothing that selects the operator's pods may take this one for theirs. */ -}}
{{- range append (keys $deployment.spec.selector.matchLabels) "k8s-app" }}{{ $_ := unset $template.metadata.labels . }}{{ end -}}
{{- with $template.spec.affinity }}{{ $_ := unset . "podAntiAffinity" }}{{ end -}}
{{- $container := omit (first $template.spec.containers) "ports" "startupProbe" "livenessProbe" "readinessProbe" -}}
{{- $_ := set $template.spec "containers" (list (set $container "args" .args)) -}}
{{- $_ := set $template.spec "restartPolicy" "Never" -}}
{{- $metadata := dict "name" (printf "%s-%s" $name .name) "namespace" .root.Release.Namespace "annotations" (dict "helm.sh/hook-output-log-policy" "hook-failed") -}}
{{- $job := dict "apiVersion" "batch/v1" "kind" "Job" "metadata" $metadata "spec" (dict "backoffLimit" .retries "template" $template) -}}
{{- include "operator.hook" (list $job .events 0) -}}
{{- $_ := set .plan "objects" (append .plan.objects $job) -}}
{{- end -}}

{{/*
Adds to a plan the hooks that delete the resources while their operator still runs. Where the cluster cannot be seen,
the output may go to `kubectl apply`, which would run them at once. Takes the root context and the plan.
*/}}
{{- define "operator.teardown" -}}
{{- $root := first . -}}
{{- $plan := last . -}}
{{- $facts := include "operator.facts" $root | fromJson -}}
{{- if include "operator.seesCluster" $root -}}
  {{- range $facts.teardown.rights -}}
    {{- include "operator.hook" (list . "pre-delete" -1) -}}
    {{- $_ := set $plan "objects" (append $plan.objects .) -}}
  {{- end -}}
  {{- include "operator.job" (dict "root" $root "plan" $plan "name" "uninstall" "events" "pre-delete" "args" $facts.teardown.args "retries" 0) -}}
  {{- $_ := set $plan "tearsDown" true -}}
{{- else if $root.Values.deleteOnUninstall -}}
  {{- include "operator.warn" (list $plan "deleteOnUninstall has no effect where Helm only renders the chart.") -}}
{{- end -}}
{{- end -}}
