//go:build conformance

package conformance

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// clutter names the fields that bear on nothing here, and would be half of the recorded sample.
var clutter = []string{
	"managedFields", "resourceVersion", "creationTimestamp", "lastProbeTime", "lastTransitionTime", "lastUpdateTime",
	"lastHeartbeatTime", "message", "nodeInfo", "daemonEndpoints", "blockOwnerDeletion", "terminationMessagePath",
	"terminationMessagePolicy", "imagePullPolicy", "dnsPolicy", "securityContext", "enableServiceLinks",
	"revisionHistoryLimit", "progressDeadlineSeconds", "persistentVolumeClaimRetentionPolicy",
}

// tidy takes the clutter out of decoded JSON.
func tidy(value any) {
	switch value := value.(type) {
	case map[string]any:
		maps.DeleteFunc(value, func(key string, _ any) bool { return slices.Contains(clutter, key) })
		for _, field := range value {
			tidy(field)
		}
	case []any:
		for _, item := range value {
			tidy(item)
		}
	}
}

func encode(t *testing.T, value any) json.RawMessage {
	text, err := json.Marshal(value)
	must(t, err)
	return text
}

// asManifest is an object as a person would write it: without a status.
func asManifest(t *testing.T, object runtime.Object) json.RawMessage {
	var fields map[string]json.RawMessage
	must(t, json.Unmarshal(encode(t, object), &fields))
	delete(fields, "status")
	return encode(t, fields)
}

// snapshot is what kubectl get prints of the namespace and its nodes.
func (n *namespace) snapshot() []json.RawMessage {
	var objects []json.RawMessage
	for _, kind := range []metav1.TypeMeta{nodeKind, podKind, budgetKind, deploymentKind, replicaSetKind, statefulSetKind, daemonSetKind, jobKind} {
		for _, object := range list[map[string]any](n, kind) {
			object["apiVersion"], object["kind"] = kind.APIVersion, kind.Kind
			tidy(object)
			objects = append(objects, encode(n.t, object))
		}
	}
	return objects
}
