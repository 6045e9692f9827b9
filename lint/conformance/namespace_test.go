//go:build conformance

package conformance

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// A namespace is one case's part of the cluster.
type namespace struct {
	t     *testing.T
	plane *controlPlane
	name  string
	// applied are the manifests so far, as pdblint gets them.
	applied []json.RawMessage
	kubelet kubelet
	markers int
}

func (p *controlPlane) newNamespace(t *testing.T, name string) *namespace {
	p.must(t, http.MethodPost, "/api/v1/namespaces", corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}, nil)
	return &namespace{t: t, plane: p, name: name, kubelet: newKubelet()}
}

func (n *namespace) path(kind metav1.TypeMeta, name string) string {
	return collection(kind, n.name) + "/" + name
}

func (n *namespace) try(method, path string, body any) reply {
	n.t.Helper()
	reply, err := n.plane.send(method, path, body)
	must(n.t, err)
	return reply
}

func (n *namespace) patch(path, format string, args ...any) {
	n.t.Helper()
	n.plane.must(n.t, http.MethodPatch, path, json.RawMessage(fmt.Sprintf(format, args...)), nil)
}

func (n *namespace) await(what string, holds func() bool) {
	n.t.Helper()
	n.plane.await(n.t, what, holds)
}

func list[T any](n *namespace, kind metav1.TypeMeta) []T {
	n.t.Helper()
	var found struct{ Items []T }
	n.plane.must(n.t, http.MethodGet, collection(kind, n.name), nil, &found)
	return found.Items
}

// As kubectl does, these ask the API server to refuse unknown fields.
const (
	strictly = "?fieldValidation=Strict"
	dryRun   = strictly + "&dryRun=All"
)

func (n *namespace) apply(object runtime.Object) { n.submit(object, strictly) }

func (n *namespace) submit(object runtime.Object, query string) {
	n.t.Helper()
	var kind metav1.TypeMeta
	kind.SetGroupVersionKind(object.GetObjectKind().GroupVersionKind())
	manifest := asManifest(n.t, object)
	n.plane.must(n.t, http.MethodPost, collection(kind, n.name)+query, manifest, nil)
	n.applied = append(n.applied, manifest)
}

// run applies workloads and waits for their pods.
func (n *namespace) run(workloads ...workload) {
	for _, w := range workloads {
		n.kubelet.scripts[w.name] = w.script
		n.apply(w.object())
	}
	n.awaitPods(workloads...)
}

// awaitPods plays the kubelet until the workloads have the pods that they want.
func (n *namespace) awaitPods(workloads ...workload) {
	n.t.Helper()
	wanted := 0
	for _, w := range workloads {
		wanted += int(w.replicas)
	}
	n.await("the pods", func() bool {
		pods, idle := n.playKubelet()
		return idle && len(slices.DeleteFunc(pods, func(pod corev1.Pod) bool { return !isActive(&pod) })) == wanted
	})
}

// budgets returns the budgets once the controller has counted each one's pods as they are now. A
// pod's change refreshes only one of the budgets that select it, so each status is wiped to have it rewritten.
func (n *namespace) budgets() []policyv1.PodDisruptionBudget {
	n.t.Helper()
	n.awaitController()
	budgets := list[policyv1.PodDisruptionBudget](n, budgetKind)
	for _, budget := range budgets {
		n.patch(n.path(budgetKind, budget.Name)+"/status", `{"status": null}`)
	}
	n.await("the budgets' statuses", func() bool {
		budgets = list[policyv1.PodDisruptionBudget](n, budgetKind)
		return !slices.ContainsFunc(budgets, func(budget policyv1.PodDisruptionBudget) bool { return len(budget.Status.Conditions) == 0 })
	})
	return budgets
}

// awaitController waits until the disruption controller has seen every change to a pod so far. It
// learns of them in order, so it has once it counts a new pod in another namespace.
func (n *namespace) awaitController() {
	n.markers++
	marker := newWorkload(podKind, fmt.Sprint(n.name, "-", n.markers), 1)
	marker.pod.Spec.SchedulerName = "none"
	budget := newBudget(marker.name, marker.selector())
	budget.Spec.MinAvailable = new(intstr.FromInt32(0))
	pods, budgets := collection(podKind, metav1.NamespaceDefault), collection(budgetKind, metav1.NamespaceDefault)
	n.plane.must(n.t, http.MethodPost, pods, marker.object(), nil)
	n.plane.must(n.t, http.MethodPost, budgets, budget, nil)
	n.await("the disruption controller", func() bool {
		n.plane.must(n.t, http.MethodGet, budgets+"/"+marker.name, nil, budget)
		return budget.Status.ExpectedPods == 1
	})
}

// evict gives the Eviction API's answer without removing the pod.
func (n *namespace) evict(pod string) int {
	eviction := policyv1.Eviction{TypeMeta: metav1.TypeMeta{APIVersion: "policy/v1", Kind: "Eviction"}, ObjectMeta: metav1.ObjectMeta{Name: pod}}
	return n.try(http.MethodPost, n.path(podKind, pod)+"/eviction"+dryRun, eviction).code
}

func statusOf(budget *policyv1.PodDisruptionBudget) string {
	status := budget.Status
	return statusText(int64(status.ExpectedPods), int64(status.CurrentHealthy), int64(status.DesiredHealthy), int64(status.DisruptionsAllowed))
}

// blocks reports whether a budget has pods and lets none go.
func blocks(budget *policyv1.PodDisruptionBudget) bool {
	status := budget.Status
	return status.Conditions[0].Reason == policyv1.SyncFailedReason || status.CurrentHealthy > 0 && status.DisruptionsAllowed == 0
}
