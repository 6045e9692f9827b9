//go:build conformance

package conformance

import (
	"context"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pdblint/pdblint/lint/drain"
)

// kubectlDrain runs kubectl drain. No timeout decides that it hangs: it does when a pod is refused
// twice more, and no pod comes, goes or gets a node meanwhile.
func (n *namespace) kubectlDrain(node string, flags []string) drain.Outcome {
	// The node lifecycle controller would add this taint, but also evict every pod for want of a kubelet.
	n.patch("/api/v1/nodes/"+node, `{"spec": {"taints": [{"key": %q, "effect": "NoSchedule"}]}}`, corev1.TaintNodeUnschedulable)
	log, err := os.Create(filepath.Join(n.t.TempDir(), "kubectl.log"))
	must(n.t, err)
	defer func() { must(n.t, log.Close()) }()
	ctx, stop := context.WithCancel(n.plane.ctx)
	args := []string{"--kubeconfig=" + n.plane.kubeconfig, "--cache-dir=" + filepath.Join(n.plane.dir, "cache"), "drain", node}
	kubectl := exec.CommandContext(ctx, "kubectl", append(args, flags...)...)
	kubectl.Stdout, kubectl.Stderr = log, log
	defer stop()
	must(n.t, kubectl.Start())
	ended := make(chan error, 1)
	go func() { ended <- kubectl.Wait() }()

	said := func() string {
		text, err := os.ReadFile(log.Name())
		must(n.t, err)
		return string(text)
	}
	defer func() { n.t.Log(said()) }()

	var places map[types.UID]string
	saidBefore := 0
	n.await("the drain", func() bool {
		pods, idle := n.playKubelet()
		if now := placesOf(pods); !idle || !maps.Equal(now, places) {
			places, saidBefore = now, len(said())
		}
		return len(ended) > 0 || keepsRetrying(said()[saidBefore:])
	})
	hangs := len(ended) == 0
	stop()
	switch failure := <-ended; {
	case hangs:
		return drain.Hangs
	case failure == nil:
		return drain.Completes
	case strings.Contains(said(), "cannot delete"):
		return drain.Refused
	case !strings.Contains(said(), "more than one PodDisruptionBudget"):
		n.t.Fatalf("kubectl failed for a reason of its own: %v", failure)
	}
	return drain.Fails
}

// placesOf maps each pod to its node. A Pending pod's version would not do: it changes with each node that another case adds.
func placesOf(pods []corev1.Pod) map[types.UID]string {
	places := map[types.UID]string{}
	for i := range pods {
		places[pods[i].UID] = pods[i].Spec.NodeName
	}
	return places
}

// keepsRetrying reports whether kubectl says twice of one pod that it will try again.
func keepsRetrying(said string) bool {
	for line := range strings.Lines(said) {
		if strings.Contains(line, "will retry") && strings.Count(said, line) > 1 {
			return true
		}
	}
	return false
}
