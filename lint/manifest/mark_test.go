package manifest

import (
	"fmt"
	"strings"
	"testing"
)

// landmarkChecker holds each answer of the landmarks to that of the tree, and counts the answers.
type landmarkChecker struct {
	picky
	t *testing.T
}

func (c landmarkChecker) Read(doc *Document, root Node) (answered int, _ []Fault) {
	var check func(node Node, path Path)
	check = func(node Node, path Path) {
		for _, asked := range []Path{path, path.Child("absent"), path.Child("labels", "absent")} {
			if got, ok := doc.landmarkOf(asked); ok {
				answered++
				if want := doc.find(asked); doc.piece.locateMark(got) != doc.piece.locateMark(want) {
					c.t.Errorf("the landmarks put %s at %v, and the tree at %v", asked, got, want)
				}
			}
		}
		for key, value := range node.Entries() {
			if len(path) < 6 {
				check(value, path.Child(key))
			}
		}
	}
	check(root, nil)
	return answered, nil
}

func TestLandmarksAgreeWithTheTree(t *testing.T) {
	var many strings.Builder
	for i := range mostLabels + 1 {
		fmt.Fprintf(&many, "      key%d: a\n", i)
	}
	for _, spec := range []string{
		"  selector:\n    matchLabels:\n      app: a\n      \"app\": b\n      tier:\n",
		"  selector: {matchLabels: {app: a, deep: {app: b}}}\n  replicas: 1\n  replicas: 2\n",
		"  selector:\n    matchLabels: &own\n      app: a\n  template:\n    metadata:\n      labels:\n        <<: *own\n        tier: b\n",
		"  selector:\n    matchLabels:\n" + many.String(),
		"  selector:\n    matchLabels: [app]\n  template: none\n",
	} {
		contents := Read(NewFile("test", head+"spec:\n"+spec), landmarkChecker{t: t})
		if len(contents.Objects) != 1 || contents.Objects[0] == 0 {
			t.Errorf("no landmark was tried in\n%s%v", spec, contents.Problems)
		}
	}
}
