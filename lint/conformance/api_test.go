//go:build conformance

package conformance

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The kinds that the cases use.
var (
	podKind         = metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"}
	nodeKind        = metav1.TypeMeta{APIVersion: "v1", Kind: "Node"}
	quotaKind       = metav1.TypeMeta{APIVersion: "v1", Kind: "ResourceQuota"}
	configMapKind   = metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"}
	limitRangeKind  = metav1.TypeMeta{APIVersion: "v1", Kind: "LimitRange"}
	controllerKind  = metav1.TypeMeta{APIVersion: "v1", Kind: "ReplicationController"}
	deploymentKind  = metav1.TypeMeta{APIVersion: "apps/v1", Kind: "Deployment"}
	replicaSetKind  = metav1.TypeMeta{APIVersion: "apps/v1", Kind: "ReplicaSet"}
	statefulSetKind = metav1.TypeMeta{APIVersion: "apps/v1", Kind: "StatefulSet"}
	daemonSetKind   = metav1.TypeMeta{APIVersion: "apps/v1", Kind: "DaemonSet"}
	jobKind         = metav1.TypeMeta{APIVersion: "batch/v1", Kind: "Job"}
	budgetKind      = metav1.TypeMeta{APIVersion: "policy/v1", Kind: "PodDisruptionBudget"}
	autoscalerKind  = metav1.TypeMeta{APIVersion: "autoscaling/v2", Kind: "HorizontalPodAutoscaler"}
)

// collection is the path of a kind's objects in a namespace. That of nodes lists the ones of the namespace's pool.
func collection(kind metav1.TypeMeta, namespace string) string {
	if kind == nodeKind {
		return "/api/v1/nodes?labelSelector=" + poolLabel + "%3D" + namespace
	}
	root := "/apis/"
	if kind.APIVersion == "v1" {
		root = "/api/"
	}
	return root + kind.APIVersion + "/namespaces/" + namespace + "/" + strings.ToLower(kind.Kind) + "s"
}

type reply struct {
	code int
	body []byte
}

func (r reply) says(text string) bool { return bytes.Contains(r.body, []byte(text)) }

// send makes one request. The body of a PATCH is a merge patch.
func (p *controlPlane) send(method, path string, body any) (reply, error) {
	var payload bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&payload).Encode(body); err != nil {
			return reply{}, err
		}
	}
	request, err := http.NewRequestWithContext(p.ctx, method, p.url+path, &payload)
	if err != nil {
		return reply{}, err
	}
	request.Header.Set("Authorization", "Bearer "+p.token)
	request.Header.Set("Content-Type", "application/json")
	if method == http.MethodPatch {
		request.Header.Set("Content-Type", "application/merge-patch+json")
	}
	response, err := p.client.Do(request)
	if err != nil {
		return reply{}, err
	}
	text, err := io.ReadAll(response.Body)
	return reply{response.StatusCode, text}, errors.Join(err, response.Body.Close())
}

// must makes a request that has to succeed, and decodes the reply into a pointer unless that is nil.
func (p *controlPlane) must(t *testing.T, method, path string, body, into any) {
	t.Helper()
	reply, err := p.send(method, path, body)
	must(t, err)
	if reply.code >= http.StatusMultipleChoices {
		t.Fatalf("%s %s: %d %s", method, path, reply.code, reply.body)
	}
	if into != nil {
		must(t, json.Unmarshal(reply.body, into))
	}
}
