package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/cluster"
)

var pdbBreaksQuorum = paged(lint.Check{ID: "pdb-breaks-quorum", Severity: lint.Warning, Run: runPDBBreaksQuorum})

// quorumAnnotation says "true" or "false", on a workload or its pod template.
const quorumAnnotation = "pdblint/quorum"

func runPDBBreaksQuorum(pass *lint.Pass) {
	for _, budget := range pass.DistinctBudgets() {
		census := budget.Selection.Census(cluster.AtRest)
		if census.Unknown || allowsAll(budget.Limit, census) || budget.Computed() {
			continue
		}
		// Whatever the pods are, a majority of them stays.
		if pods := budget.Selection; len(pods.Workloads) == 1 && 2*budget.Status(cluster.AtRest).DisruptionsAllowed < census.Pods {
			continue
		}
		var members, selected int64
		var first *cluster.Workload
		for _, w := range budget.Selection.Running() {
			if needsQuorum(w, pass.Target.Quorums) && (first == nil || areRelated(first, w)) {
				first = cmp.Or(first, w)
				members, selected = members+w.Replicas.Min, selected+budget.Selection.Pods(w, w.Replicas.Min)
			}
		}
		majority, lost := members/2+1, min(selected, budget.Status(cluster.AtRest).DisruptionsAllowed)
		if members < 2 || members-lost >= majority {
			continue
		}
		report := lint.Report{
			Object:   budget.Object,
			Message:  fmt.Sprintf("%s lets %d of the %d members of %s be evicted at once, so it loses its quorum", budget, lost, members, short(first)),
			At:       budget.LimitAt,
			Label:    fmt.Sprintf("this keeps %d, but a majority is %d", members-lost, majority),
			Related:  []lint.Related{countPlace(first)},
			Remedies: []lint.Remedy{useLimit(budget, limitAllowingOne(budget))},
		}
		if members == 2 {
			report.Remedies = advice("run 3 members under maxUnavailable: 1, since 2 can spare none")
		}
		pass.Report(report)
	}
}

// consensusSystems lists, for each system, the words that its voting members' name or image has.
var consensusSystems = [][]string{
	{"etcd"},
	{"zookeeper"},
	{"zk"},
	{"consul"},
	{"vault"},
	{"openbao"},
	{"cockroach"},
	{"cockroachdb"},
	{"rqlite"},
	{"typesense"},
	{"galera"},
	{"sentinel"},
	{"rabbitmq"},
	{"redpanda"},
	{"clickhouse", "keeper"},
	{"kafka", "controller"},
	{"yb", "master"},
	{"elasticsearch", "master"},
	{"opensearch", "master"},
	{"dgraph", "zero"},
	{"nomad", "server"},
}

// helperWords mark a workload that only goes with such a system.
var helperWords = []string{"operator", "exporter", "injector", "agent", "client", "proxy", "ui", "backup", "webhook", "gateway"}

func needsQuorum(w *cluster.Workload, declared []string) bool {
	if stated, err := strconv.ParseBool(cmp.Or(w.Annotations[quorumAnnotation], w.Pod.Annotations[quorumAnnotation])); err == nil {
		return stated
	}
	image := mainImage(w)
	if slices.Contains(declared, w.Name) || slices.Contains(declared, image) {
		return true
	}
	// A release's name is often its main chart's, so only the end of a name tells what a pod is.
	name := words(stem(w.Name))
	name = name[max(0, len(name)-2):]
	imageWords := words(image)
	all := slices.Concat(name, imageWords, words(w.Pod.Labels["app.kubernetes.io/component"]))
	if len(name) == 0 || slices.ContainsFunc(helperWords, func(word string) bool { return slices.Contains(all, word) }) {
		return false
	}
	return slices.ContainsFunc(consensusSystems, func(system []string) bool {
		byImage := slices.Contains(imageWords, system[0])
		byName := name[len(name)-1] == system[len(system)-1] || name[0] == system[0] && name[len(name)-1] == "server"
		complete := !slices.ContainsFunc(system, func(word string) bool { return !slices.Contains(all, word) })
		// Members need stable names, so for anything but a StatefulSet both must agree.
		return complete && (byImage && byName || w.Ordered && (byImage || byName))
	})
}
