package cluster

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestIndexAgreesWithANaiveMatch(t *testing.T) {
	keys, values := rapid.SampledFrom([]string{"a", "b", "c"}), rapid.SampledFrom([]string{"", "x", "y"})
	selectors := rapid.Custom(func(t *rapid.T) labels.Selector {
		selector := labels.NewSelector()
		for _, operator := range rapid.SliceOfN(rapid.SampledFrom([]selection.Operator{selection.In, selection.NotIn, selection.Exists, selection.DoesNotExist}), 0, 3).Draw(t, "operators") {
			var listed []string
			if operator == selection.In || operator == selection.NotIn {
				listed = rapid.SliceOfN(values, 1, 3).Draw(t, "values")
			}
			requirement, err := labels.NewRequirement(keys.Draw(t, "key"), operator, listed)
			if err != nil {
				t.Fatal(err)
			}
			selector = selector.Add(*requirement)
		}
		return selector
	})
	rapid.Check(t, func(t *rapid.T) {
		sets := rapid.SliceOfN(rapid.MapOf(keys, values), 0, 8).Draw(t, "sets")
		x := newIndex[int]()
		for i, set := range sets {
			x.add(i, set)
		}
		byEssence := map[string][]int{}
		for _, selector := range rapid.SliceOfN(selectors, 20, 20).Draw(t, "selectors") {
			var want []int
			for i, set := range sets {
				if selector.Matches(labels.Set(set)) {
					want = append(want, i)
				}
			}
			if got := slices.Collect(x.matches(selector)); !slices.Equal(got, want) {
				t.Fatalf("%s matches %v, not %v", selector, want, got)
			}
			if other, known := byEssence[x.essence(selector)]; known && !slices.Equal(other, want) {
				t.Fatalf("%s shares its essence with a selector of %v", selector, other)
			}
			byEssence[x.essence(selector)] = want
		}
	})
}

func FuzzParsePath(f *testing.F) {
	f.Add("metadata.labels[app.kubernetes.io/name].x")
	f.Fuzz(func(t *testing.T, text string) {
		path := parsePath(text)
		if strings.Contains(strings.Join(path, ""), "]") || len(path) == 0 {
			return
		}
		if again := parsePath("[" + strings.Join(path, "][") + "]"); !slices.Equal(again, path) {
			t.Fatalf("%q, in brackets, is %q", path, again)
		}
	})
}
