package cluster

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
)

// A Target is what the user has said of the cluster that the manifests go to.
type Target struct {
	// Namespace is where objects without one go. If empty, it is inferred from the others.
	Namespace string
	// Version is the zero value for the newest Kubernetes.
	Version  Version
	Platform Platform
	// Nodes and Zones are 0 where unknown.
	Nodes, Zones int
	// Quorums names consensus systems beyond those that pdblint knows.
	Quorums []string
}

// A Version is the minor version of Kubernetes 1.
type Version int

// ParseVersion reads "1.29", "v1.29.3" or "1.29.3-gke.100".
func ParseVersion(text string) (Version, error) {
	match := regexp.MustCompile(`^v?1\.([1-9]\d{0,2})([.+-].*)?$`).FindStringSubmatch(text)
	if match == nil {
		return 0, fmt.Errorf("%q is not a Kubernetes version such as 1.31", text)
	}
	minor, err := strconv.Atoi(match[1])
	return Version(minor), err
}

// Before reports whether the version is known to be older than 1.minor.
func (v Version) Before(minor int) bool { return v != 0 && int(v) < minor }

func (v Version) String() string { return "1." + strconv.Itoa(int(v)) }

// HonoursPolicy reports whether the version heeds unhealthyPodEvictionPolicy without a feature gate.
func (v Version) HonoursPolicy() bool { return !v.Before(27) }

// A Platform is what drains the cluster's nodes. The zero Platform is an unknown one.
type Platform struct {
	ID   string
	Name string
	// DrainLimit is how many seconds it gives a node, or 0 for no limit.
	DrainLimit int64
	// WhenBlocked is what it does about a budget that allows no eviction.
	WhenBlocked string
	// WhenSlow is what it does about pods that outlast the limit.
	WhenSlow string
	// PerPod says that the limit is on each pod's grace period, not on the whole drain.
	PerPod bool
}

var platforms = map[string]Platform{
	"aks": {
		Name: "AKS", DrainLimit: 30 * 60,
		WhenBlocked: "AKS fails the upgrade after 30 minutes", WhenSlow: "fails the upgrade",
	},
	"eks": {
		Name: "EKS", DrainLimit: 15 * 60,
		WhenBlocked: "EKS fails the update with PodEvictionFailure after 15 minutes", WhenSlow: "fails the update with PodEvictionFailure",
	},
	"gke": {
		Name: "GKE", DrainLimit: 60 * 60,
		WhenBlocked: "GKE removes the pods by force after an hour", WhenSlow: "removes the pods by force",
	},
	"karpenter": {
		Name:        "Karpenter",
		WhenBlocked: "Karpenter keeps the node, unless the NodePool's terminationGracePeriod forces the pods off",
	},
	"cluster-autoscaler": {
		Name: "cluster-autoscaler", DrainLimit: 10 * 60, PerPod: true,
		WhenBlocked: "cluster-autoscaler never removes the node", WhenSlow: "removes the node anyway",
	},
	"openshift": {
		Name: "OpenShift", DrainLimit: 60 * 60,
		WhenBlocked: "OpenShift reports a drain error after an hour and keeps trying", WhenSlow: "reports a drain error and keeps trying",
	},
}

// PlatformIDs lists the platforms that pdblint knows.
func PlatformIDs() []string { return slices.Sorted(maps.Keys(platforms)) }

// FindPlatform returns the platform with an id.
func FindPlatform(id string) (Platform, bool) {
	platform, ok := platforms[id]
	platform.ID = id
	return platform, ok
}
