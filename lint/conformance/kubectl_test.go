//go:build conformance

package conformance

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/pdblint/pdblint/lint/drain"
)

// kubectlDrain runs kubectl drain. No timeout decides that it hangs: it does when a pod is refused
// twice more, and no pod changes meanwhile.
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

	var versions []string
	saidBefore := 0
	n.await("the drain", func() bool {
		pods, idle := n.playKubelet()
		if now := versionsOf(pods); !idle || !slices.Equal(now, versions) {
			versions, saidBefore = now, len(said())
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

func versionsOf(pods []corev1.Pod) []string {
	versions := make([]string, len(pods))
	for i := range pods {
		versions[i] = pods[i].ResourceVersion
	}
	return versions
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
