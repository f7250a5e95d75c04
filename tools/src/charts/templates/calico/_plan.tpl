{{/*
Prints, as JSON, an entry for each of Calico's resources, by the name of its value: what `operator.find` says of it, the
`object`, the spec that is `given`, and whether it is `wanted`.
*/}}
{{- define "calico.entries" -}}
{{- $entries := dict -}}
{{- $isImplied := include "calico.isUpstreams" . -}}
{{- range $key, $object := (include "operator.facts" . | fromJson).resources -}}
  {{- $values := get $.Values $key | default dict -}}
  {{- if and (eq $key "defaultFelixConfiguration") (include "calico.isV3" $) }}{{ $_ := set $object "apiVersion" "projectcalico.org/v3" }}{{ end -}}
  {{- $entry := include "operator.find" (list $ $object) | fromJson -}}
  {{- $given := omit $values "enabled" -}}
  {{- $_ := set $object "spec" (include "operator.over" (list $given dict) | fromJson) -}}
  {{- $_ := set (set $entry "object" $object) "given" $given -}}
  {{- if or (hasKey $values "enabled") (eq $key "defaultFelixConfiguration") }}{{ $_ := set $entry "wanted" (not (empty $values.enabled)) }}{{ end -}}
  {{- /* A release of upstream's chart may have made them from no values at all. */ -}}
  {{- if $entry.ours }}{{ $isImplied = true }}{{ end -}}
  {{- $_ := set $entries $key $entry -}}
{{- end -}}

{{- /* A default never takes over a resource of the user's, and adds nothing to an Installation of theirs. */ -}}
{{- with $entries.installation }}{{ if and .live (not .ours) (not (hasKey . "wanted")) }}{{ $isImplied = false }}{{ end }}{{ end -}}
{{- range $entries -}}
  {{- if not (hasKey . "wanted") }}{{ $_ := set . "wanted" (or .ours (and (not (empty $isImplied)) (empty .live))) }}{{ end -}}
{{- end -}}
{{- toJson $entries -}}
{{- end -}}

{{/* Says or does what is due for a resource that is not wanted. Takes the plan, the value's name and the entry. */}}
{{- define "calico.unwanted" -}}
{{- $plan := first . -}}
{{- $key := index . 1 -}}
{{- $entry := last . -}}
{{- $title := printf "%s default" $entry.object.kind -}}
{{- $marks := dig "metadata" "annotations" dict $entry.live -}}
{{- if $entry.given -}}
  {{- include "operator.warn" (list $plan (printf "%s has no effect on %s without %s.enabled." $key $title $key)) -}}
{{- end -}}
{{- if not $entry.ours -}}
{{- else if eq (get $marks "helm.sh/resource-policy") "keep" -}}
  {{- include "operator.warn" (list $plan (printf "%s stays as it is, and this release no longer changes or deletes it." $title)) -}}
{{- else if eq $key "installation" -}}
  {{- fail "installation.enabled: Helm would delete the Installation, and the pod network with it. Upgrade with it enabled first; after that, turning it off leaves Calico running" -}}
{{- else if eq $key "defaultFelixConfiguration" -}}
  {{- fail "defaultFelixConfiguration.enabled: Helm would delete FelixConfiguration default, with every setting of the dataplane in it. Upgrade with it enabled first; after that, turning it off leaves it as it is" -}}
{{- else if hasKey $marks "helm.sh/hook" -}}
  {{- /* Helm does not know of what a hook made, so it takes another hook to delete it. */ -}}
  {{- include "operator.hook" (list $entry.object "pre-upgrade" 0) -}}
  {{- $_ := set $plan "objects" (append $plan.objects $entry.object) -}}
{{- end -}}
{{- end -}}

{{- define "own.plan" -}}
{{- $plan := dict "objects" (include "calico.inputs" . | fromJsonArray) "made" list "warnings" list -}}
{{- $entries := include "calico.entries" . | fromJson -}}
{{- $tearsDown := and .Values.deleteOnUninstall $entries.installation.wanted (include "operator.seesCluster" .) -}}
{{- include "calico.warnings" (list . $plan) -}}
{{- /* While Calico runs, an operator that is stopping must not see its endpoint or certificates go. */ -}}
{{- if not $tearsDown }}{{ range $plan.objects }}{{ include "operator.keepOnUninstall" . }}{{ end }}{{ end -}}

{{- /* Of the kinds that are missing, the chart brings the operator's, and only the operator can bring Calico's. */ -}}
{{- $isEarly := false -}}
{{- $bootstraps := false -}}
{{- if include "operator.seesCluster" . -}}
  {{- $hasCrds := ne (toString (include "own.values" . | fromJson).crds) "false" -}}
  {{- range $key, $entry := $entries -}}
    {{- if and $entry.wanted (not $entry.served) -}}
      {{- if and $hasCrds (ne $key "defaultFelixConfiguration") -}}
        {{- $isEarly = true -}}
        {{- include "operator.outline" (list $ $plan $entry.object.kind) -}}
      {{- else if include "calico.managesCrds" $ -}}
        {{- $isEarly = true -}}
        {{- $bootstraps = true -}}
      {{- end -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- if $bootstraps -}}
  {{- $args := list "-bootstrap-crds" -}}
  {{- with $entries.installation.given.version }}{{ $args = append $args (print "-calico-version=" .) }}{{ end -}}
  {{- include "operator.job" (dict "root" . "plan" $plan "name" "crds" "events" "post-install,post-upgrade" "args" $args "retries" 2) -}}
{{- end -}}

{{- /* Felix's settings come first, or the operator would make that resource for the Installation. */ -}}
{{- range $turn, $key := list "defaultFelixConfiguration" "installation" "apiServer" "goldmane" "whisker" -}}
  {{- $entry := get $entries $key -}}
  {{- $object := $entry.object -}}
  {{- if $entry.wanted -}}
    {{- if eq $key "installation" }}{{ include "calico.installation" (list $ $plan $entry) }}{{ end -}}
    {{- if has $key (list "defaultFelixConfiguration" "installation") -}}
      {{- include "operator.keep" $object -}}
    {{- else if not $tearsDown -}}
      {{- include "operator.keepOnUninstall" $object -}}
    {{- end -}}
    {{- if and $isEarly (not $entry.live) }}{{ include "operator.defer" (list $ $object (add1 $turn)) }}{{ end -}}
    {{- $_ := set $plan "objects" (append $plan.objects $object) -}}
    {{- $_ := set $plan "made" (append $plan.made (printf "%s default" $object.kind)) -}}
  {{- else -}}
    {{- include "calico.unwanted" (list $plan $key $entry) -}}
  {{- end -}}
{{- end -}}

{{- if not .Values.deleteOnUninstall -}}
{{- else if $entries.installation.wanted -}}
  {{- include "operator.teardown" (list . $plan) -}}
{{- else -}}
  {{- include "operator.warn" (list $plan "deleteOnUninstall has no effect without installation.enabled.") -}}
{{- end -}}
{{- toJson $plan -}}
{{- end -}}
