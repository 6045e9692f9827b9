package lint

import (
	"slices"
	"strings"
	"testing"
)

func TestParseIgnore(t *testing.T) {
	for text, want := range map[string][]string{
		" a it is fine, really": {"a"},
		"a,b reason":            {"a", "b"},
		"a, b: reason":          {"a", "b"},
		"  ":                    nil,
	} {
		if got := parseIgnore(text); !slices.Equal(got, want) {
			t.Errorf("%q names %q, not %q", text, want, got)
		}
	}
}

func FuzzParseIgnore(f *testing.F) {
	f.Add("a, b,c: why, oh why")
	f.Fuzz(func(t *testing.T, text string) {
		ids := parseIgnore(text)
		if slices.ContainsFunc(ids, func(id string) bool { return id == "" || strings.ContainsAny(id, ", \t\n") }) {
			t.Fatalf("it names %q", ids)
		}
		if again := parseIgnore(strings.Join(ids, ", ") + ": a reason"); len(ids) > 0 && !slices.Equal(again, ids) {
			t.Fatalf("%q, written out, is %q", ids, again)
		}
	})
}
