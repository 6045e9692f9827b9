// Package cluster is the model of what a set of manifests becomes once applied. Each of
// Kubernetes' rules for budgets, evictions, rollouts, quotas and placement is written here, once.
package cluster

import (
	"strings"

	"github.com/pdblint/pdblint/lint/manifest"
)

// An Object is what every Kubernetes object has.
type Object struct {
	APIVersion string
	Kind       string
	Name       string
	// Namespace is where the object ends up, whether or not it says so.
	Namespace       string
	StatesNamespace bool
	Labels          map[string]string
	Annotations     map[string]string
	// Dumped says that the object was read back from a live cluster.
	Dumped bool
	// Controller is the object that owns this one, in a dump of a live cluster.
	Controller *Reference

	// PodAnnotations are those of the object's pod template, at PodAnnotationsAt.
	PodAnnotations   map[string]string
	PodAnnotationsAt manifest.Path

	Document *manifest.Document
}

// A Reference names an object of the same namespace.
type Reference struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Name       string `json:"name"`
}

// String gives "Deployment shop/web".
func (o *Object) String() string {
	if o.Namespace == "" {
		return o.Kind + " " + o.Name
	}
	return o.Kind + " " + o.Namespace + "/" + o.Name
}

// Group is the object's API group.
func (o *Object) Group() string { return groupOf(o.APIVersion) }

func groupOf(apiVersion string) string {
	group, _, versioned := strings.Cut(apiVersion, "/")
	if !versioned {
		return ""
	}
	return group
}

// isBuiltIn reports whether Kubernetes itself serves the API group.
func isBuiltIn(apiVersion string) bool {
	group := groupOf(apiVersion)
	return apiVersion != "" && (!strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io"))
}

// An Identity is equal for two definitions of one object.
type Identity struct{ Group, Kind, Namespace, Name string }

// Identity leaves out a built-in group, since extensions and apps serve the same objects.
func (o *Object) Identity() Identity {
	return Reference{o.APIVersion, o.Kind, o.Name}.in(o.Namespace)
}

func (r Reference) in(namespace string) Identity {
	if isBuiltIn(r.APIVersion) {
		return Identity{"", r.Kind, namespace, r.Name}
	}
	return Identity{groupOf(r.APIVersion), r.Kind, namespace, r.Name}
}

func compareObjects(a, b *Object) int {
	switch {
	case a.Namespace != b.Namespace:
		return strings.Compare(a.Namespace, b.Namespace)
	case a.Name != b.Name:
		return strings.Compare(a.Name, b.Name)
	default:
		return strings.Compare(a.Kind, b.Kind)
	}
}

// Field returns the field at a path in the object.
func (o *Object) Field(path ...string) Field { return Field{Object: o, Path: path} }

// NameField is where a finding about the whole object points.
func (o *Object) NameField() Field {
	if o.APIVersion == "" {
		return o.Field("name")
	}
	return o.Field("metadata", "name")
}

// A Field is a place in an object. It need not be written there: an absent field stands for the
// nearest one above it.
type Field struct {
	Object *Object
	Path   manifest.Path
	// Key points at the field's name instead of its value.
	Key bool
}

// Child returns a field below f.
func (f Field) Child(path ...string) Field {
	return Field{Object: f.Object, Path: f.Path.Child(path...)}
}

// Index returns an item of the list at f.
func (f Field) Index(i int) Field { return Field{Object: f.Object, Path: f.Path.Index(i)} }

// Name is the last step of the field's path.
func (f Field) Name() string { return f.Path[len(f.Path)-1] }

// Locate finds the line to edit.
func (f Field) Locate() manifest.Location {
	if f.Key {
		return f.Object.Document.LocateKey(f.Path)
	}
	return f.Object.Document.Locate(f.Path)
}
