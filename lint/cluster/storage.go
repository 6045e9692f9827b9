package cluster

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A Claim is a PersistentVolumeClaim.
type Claim struct {
	*Object
	accessModes []corev1.PersistentVolumeAccessMode
	volumeName  string
}

func readClaim(in *reading) adder {
	var claim Claim
	in.decode(&claim.accessModes, "spec", "accessModes")
	in.decode(&claim.volumeName, "spec", "volumeName")
	return func(c *Cluster, object *Object) {
		own := claim
		own.Object = object
		c.claims[object.Identity()] = &own
	}
}

// OneNode reports whether only one node can mount the claim at a time.
func (c *Claim) OneNode() bool {
	return len(c.accessModes) > 0 && !slices.Contains(c.accessModes, corev1.ReadWriteMany) && !slices.Contains(c.accessModes, corev1.ReadOnlyMany)
}

// OnePod reports whether only one pod can mount the claim at a time.
func (c *Claim) OnePod() bool { return slices.Contains(c.accessModes, corev1.ReadWriteOncePod) }

// ClaimOf returns the claim behind a pod's volume, if it is in the input.
func (c *Cluster) ClaimOf(namespace string, volume *corev1.Volume) *Claim {
	if volume.PersistentVolumeClaim == nil {
		return nil
	}
	return c.claims[Identity{Kind: "PersistentVolumeClaim", Namespace: namespace, Name: volume.PersistentVolumeClaim.ClaimName}]
}

// HasVolume reports whether the claim is bound to a volume that is in the input.
func (c *Cluster) HasVolume(claim *Claim) bool {
	return claim != nil && c.volumes[claim.volumeName] != nil
}

// A volume is a PersistentVolume.
type volume struct {
	// nodes says which nodes can reach it.
	nodes *corev1.NodeSelector
}

func readVolume(in *reading) adder {
	read := &volume{}
	in.decode(&read.nodes, "spec", "nodeAffinity", "required")
	return func(c *Cluster, object *Object) { c.volumes[object.Name] = read }
}

// EmptyDir returns the position of the pod's first emptyDir volume, or -1.
func EmptyDir(spec *corev1.PodSpec) int {
	return slices.IndexFunc(spec.Volumes, func(volume corev1.Volume) bool { return volume.EmptyDir != nil })
}
