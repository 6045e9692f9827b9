package kustomize

import (
	"bytes"
	"encoding/json"
	"slices"

	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/pdblint/pdblint/lint/manifest"
)

// A disk is the file system as one build sees it.
type disk struct {
	filesys.FileSystem
	root *Kustomization
	// commented says that a file that was read holds a directive.
	commented bool
	// whole leaves CustomResourceDefinitions as they are, and hollowed says that one was not.
	whole, hollowed bool
}

func (d *disk) ReadFile(path string) ([]byte, error) {
	contents, err := d.FileSystem.ReadFile(path)
	d.commented = d.commented || bytes.Contains(contents, []byte(manifest.DirectivePrefix))
	if path != d.root.File {
		return d.hollow(contents), err
	}
	// Only a kustomization can ask for the annotation that names each object's file.
	spec := d.root.spec
	if !slices.Contains(spec.BuildMetadata, types.OriginAnnotations) {
		spec.BuildMetadata = append(slices.Clip(spec.BuildMetadata), types.OriginAnnotations)
	}
	return json.Marshal(spec)
}

// hollow empties the schemas of CustomResourceDefinitions, which take most of a build's time and
// bear on no finding.
func (d *disk) hollow(contents []byte) []byte {
	const kind = "CustomResourceDefinition"
	if d.whole || !bytes.Contains(contents, []byte(kind)) {
		return contents
	}
	d.hollowed = true
	return []byte(manifest.WithoutSpecs(string(contents), kind))
}
