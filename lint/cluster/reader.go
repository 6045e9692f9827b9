package cluster

import (
	"cmp"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/pdblint/pdblint/lint/manifest"
)

// A Record is what the model keeps of one document. It never changes, so several scopes can share it.
type Record struct {
	Object *Object
	// add puts the record into a cluster as object, a copy that has its namespace there.
	add adder
	// named is false for an object of an unknown kind, or whose name the API server generates.
	named bool
	// order keeps records of one name as they were read.
	order int
}

// A Reader makes records of documents.
type Reader struct {
	// Kinds describes custom resources, ahead of the ones that pdblint knows.
	Kinds []Kind
	// Services are so many, and so seldom needed, that they are only read on request.
	Services bool
}

// A reading is one document on its way into the model.
type reading struct {
	object  *Object
	root    manifest.Node
	faults  []manifest.Fault
	unknown bool
}

// An adder puts what was read into a cluster.
type adder = func(c *Cluster, object *Object)

var builtInKinds = map[string]func(*reading) adder{
	"Deployment":              readDeployment,
	"StatefulSet":             readStatefulSet,
	"ReplicaSet":              readReplicaSet,
	"ReplicationController":   readReplicaSet,
	"DaemonSet":               readDaemonSet,
	"Job":                     readJob,
	"CronJob":                 readCronJob,
	"Pod":                     readPod,
	BudgetKind:                readBudget,
	"HorizontalPodAutoscaler": readHorizontalPodAutoscaler,
	"ResourceQuota":           readQuota,
	"LimitRange":              readLimitRange,
	"PersistentVolumeClaim":   readClaim,
	"PersistentVolume":        readVolume,
	"Node":                    readNode,
}

func (r Reader) readerOf(apiVersion, kind string) func(*reading) adder {
	if described := findKind(r.Kinds, apiVersion, kind); described != nil {
		return described.reader()
	}
	switch group := groupOf(apiVersion); {
	case group == "policy" && kind != "PodSecurityPolicy" && kind != "Eviction":
		return readBudget // A misspelled kind is a rejected budget, not something else.
	case apiVersion == "v1" && kind == "Service" && r.Services:
		return readService
	case isBuiltIn(apiVersion) && builtInKinds[kind] == nil && isMisspelled(group, kind):
		return readMisspelled
	case isBuiltIn(apiVersion):
		return builtInKinds[kind]
	case group == "keda.sh" && kind == "ScaledObject":
		return readScaledObject
	}
	if described := findKind(shippedKinds(), apiVersion, kind); described != nil {
		return described.reader()
	}
	if apiVersion == "" {
		return nil
	}
	return readUnknown
}

// Wants reports whether the model has a use for objects of a type.
func (r Reader) Wants(apiVersion, kind string) bool { return r.readerOf(apiVersion, kind) != nil }

// Read makes the record of a wanted document.
func (r Reader) Read(doc *manifest.Document, root manifest.Node) (Record, []manifest.Fault) {
	in := &reading{object: &Object{APIVersion: doc.APIVersion, Kind: doc.Kind, Document: doc}, root: root}
	in.metadata()
	add := r.readerOf(doc.APIVersion, doc.Kind)(in)
	return Record{Object: in.object, add: add, named: root.Get("metadata", "name").Exists() && !in.unknown}, in.faults
}

type podMetadata struct {
	Labels      map[string]string `json:"labels"`
	Annotations map[string]string `json:"annotations"`
}

type ownerReference struct {
	Reference
	Controller bool `json:"controller"`
}

func (in *reading) metadata() {
	var metadata struct {
		podMetadata
		Name         string           `json:"name"`
		GenerateName string           `json:"generateName"`
		Namespace    string           `json:"namespace"`
		Owners       []ownerReference `json:"ownerReferences"`
	}
	in.decode(&metadata, "metadata")
	object := in.object
	object.Name = cmp.Or(metadata.Name, metadata.GenerateName, in.root.Get("name").Text())
	object.Namespace, object.StatesNamespace = metadata.Namespace, metadata.Namespace != ""
	object.Dumped = in.root.Get("metadata", "uid").Exists()
	object.Labels, object.Annotations = metadata.Labels, metadata.Annotations
	if i := slices.IndexFunc(metadata.Owners, func(owner ownerReference) bool { return owner.Controller }); i >= 0 {
		object.Controller = &metadata.Owners[i].Reference
	}
}

// decode fills into, a pointer, from a field, and reports whether every value had the right type.
func (in *reading) decode(into any, path ...string) bool {
	faults := decoder.Decode(in.root, path, into)
	in.faults = append(in.faults, faults...)
	return len(faults) == 0
}

// sharedMaps are much of a model's size, and often equal: an object's labels, its pods' and its selectors'.
var sharedMaps = []reflect.Type{reflect.TypeFor[corev1.ResourceList](), reflect.TypeFor[map[string]string]()}

// decoder keeps only the parts of a pod that bear on disruption. The rest is most of its size.
var decoder = manifest.Decoder{Shared: sharedMaps, Only: map[reflect.Type][]string{
	reflect.TypeFor[corev1.PodSpec](): {
		"containers", "initContainers", "volumes", "affinity", "topologySpreadConstraints", "tolerations",
		"nodeName", "nodeSelector", "terminationGracePeriodSeconds", "activeDeadlineSeconds", "readinessGates",
		"priorityClassName", "priority", "overhead", "resources", "hostNetwork", "schedulerName",
		"schedulingGates", "resourceClaims", "runtimeClassName",
	},
	reflect.TypeFor[corev1.Container](): {
		"name", "image", "ports", "resources", "restartPolicy", "readinessProbe", "startupProbe", "lifecycle",
	},
	reflect.TypeFor[corev1.ContainerPort]():        {"containerPort", "hostPort", "hostIP", "protocol"},
	reflect.TypeFor[corev1.ProbeHandler]():         {},
	reflect.TypeFor[corev1.Lifecycle]():            {"preStop"},
	reflect.TypeFor[corev1.VolumeSource]():         {"emptyDir", "persistentVolumeClaim"},
	reflect.TypeFor[corev1.EmptyDirVolumeSource](): {"medium"},
	reflect.TypeFor[corev1.HTTPGetAction]():        {},
	reflect.TypeFor[corev1.TCPSocketAction]():      {},
	reflect.TypeFor[corev1.ResourceRequirements](): {"requests", "limits"},
	reflect.TypeFor[corev1.Taint]():                {"key", "value", "effect"},
	reflect.TypeFor[corev1.NodeSpec]():             {"taints", "unschedulable"},
	reflect.TypeFor[corev1.PodResourceClaim]():     {"name"},
}}

func readUnknown(in *reading) adder {
	in.faults, in.unknown = nil, true // An object of an unknown kind is none of pdblint's business.
	return func(c *Cluster, object *Object) { c.Unknown = append(c.Unknown, object) }
}
