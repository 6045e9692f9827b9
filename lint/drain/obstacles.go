package drain

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/pdblint/pdblint/lint/cluster"
	"github.com/pdblint/pdblint/lint/phrase"
)

// describe words why no node takes a pod, and what would.
func describe(refusals []cluster.Refusal, a *actor) (reason, fix string) {
	open := slices.DeleteFunc(slices.Clone(refusals), func(refusal cluster.Refusal) bool { return refusal.Rule == cluster.Cordon })
	if len(open) == 0 {
		return "every node is cordoned", "add a node"
	}
	nearest := open[0]
	switch {
	case len(open) == 1 && nearest.Rule == cluster.Resources:
		reason = "no node has " + free(nearest.Subject)
	case len(open) == 1 && nearest.Rule != cluster.HostPort && nearest.Rule != cluster.VolumeAffinity:
		reason = obstacles(nearest.Obstacle, a).reason + " rules out every other node"
	default:
		var parts []string
		for _, refusal := range open {
			parts = append(parts, fmt.Sprintf("%s (%s)", obstacles(refusal.Obstacle, a).reason, phrase.Count(refusal.Nodes, "node")))
		}
		reason = "no node fits: " + phrase.List(parts)
	}
	return reason, obstacles(nearest.Obstacle, a).fix
}

func free(resource string) string {
	switch {
	case resource == "pods":
		return "room for another pod"
	case strings.Contains(resource, "/"):
		return "a free " + resource
	default:
		return "enough free " + resource
	}
}

type wording struct{ reason, fix string }

func obstacles(obstacle cluster.Obstacle, a *actor) wording {
	subject, owner := obstacle.Subject, a.owner.Name.Name
	domain, inFree, inEmptiest := subject, "add a node in a free "+subject, "add a node in the emptiest "+subject
	if cluster.IsZoneKey(subject) {
		domain, inFree, inEmptiest = "zones", "add a node in a free zone", "add a node in the emptiest zone"
	} else if subject == corev1.LabelHostname {
		domain, inFree, inEmptiest = "nodes", "add a node", "add a node"
	}
	switch obstacle.Rule {
	case cluster.Taint:
		return wording{"taint " + subject, "add a node without that taint, or let " + owner + " tolerate it"}
	case cluster.HostPort:
		return wording{"host port " + subject + " is taken", "add a node"}
	case cluster.Resources:
		return wording{"no " + strings.TrimPrefix(strings.TrimPrefix(free(subject), "a "), "enough "), "add a node with " + free(subject)}
	case cluster.VolumeAffinity:
		return wording{"the volume of claim " + subject + " is out of reach", "add a node that can reach that volume"}
	case cluster.TopologySpread:
		return wording{"its topology spread over " + domain, inEmptiest + ", or set nodeTaintsPolicy: Honor in the spread of " + owner}
	case cluster.PodAffinity:
		return wording{"its pod affinity over " + domain, "run a pod that it wants to be near on another node, or make the affinity preferred"}
	case cluster.PodAntiAffinity:
		return wording{"its anti-affinity over " + domain, inFree + ", or make the anti-affinity of " + owner + " preferred"}
	case cluster.OthersAntiAffinity:
		return wording{"another pod's anti-affinity over " + domain, inFree}
	default:
		return wording{"its node selector or affinity", "add a node that " + owner + " selects, or widen its selector"}
	}
}
