package cluster

import (
	"fmt"
	"testing"

	"github.com/pdblint/pdblint/lint/manifest"
)

func TestRoom(t *testing.T) {
	const (
		selector = "labelSelector: {matchLabels: {app: web}}"
		apart    = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: %s, " + selector + "}]}}"
		spread   = "topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, topologyKey: %s, " + selector + "}]"
		node     = "kubernetes.io/hostname"
		zone     = "topology.kubernetes.io/zone"
	)
	for _, test := range []struct {
		rule, key                string
		event                    Event
		replicas, needed, paired int64
	}{
		{apart, node, Replacement, 3, 4, 0},
		{apart, node, Replacement, 2_000_000_000, 2_000_000_001, 0},
		{apart, node, Surge, 3, 4, 0},
		{apart, zone, Replacement, 3, 4, 3},
		{apart, zone, Replacement, 1000, 1001, 1000},
		{apart, zone, Surge, 3, 4, 0},
		{spread, node, Replacement, 3, 4, 0},
		{spread, zone, Replacement, 6, 7, 1},
		{spread, zone, Surge, 6, 0, 0},
	} {
		rule := fmt.Sprintf(test.rule, test.key)
		text := fmt.Sprintf("{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: %d, template: {metadata: {labels: {app: web}}, spec: {%s}}}}", test.replicas, rule)
		c := New(manifest.Read(manifest.NewFile("", text), Reader{}).Objects, nil, Target{})
		if room, _ := c.Room(c.Workloads[0], test.event); room.Needed != test.needed || room.Paired != test.paired {
			t.Errorf("%d pods with %s need %d, or %d pairs; got %d and %d", test.replicas, rule, test.needed, test.paired, room.Needed, room.Paired)
		}
	}
}
