package source_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pdblint/pdblint/lint/source"
)

func TestAlternatives(t *testing.T) {
	// Each file is written as PATH=OBJECTS, with one letter for each object.
	for name, test := range map[string]struct {
		files string
		want  []string
	}{
		"across folders":     {"apps/web=w policy/web=p", []string{"apps/web policy/web"}},
		"by folder":          {"common/pdb=p dev/web=w dev/hpa=h prod/web=w", []string{"common/pdb dev/hpa dev/web", "common/pdb prod/web"}},
		"by file":            {"pdb=p web-dev=w web-prod=w", []string{"pdb web-dev", "pdb web-prod"}},
		"all in one":         {"all=wp pdb=p web=w", []string{"all", "pdb web"}},
		"paired by name":     {"apps/dev/web=w apps/prod/web=w apps/test/web=w policy/prod/pdb=p policy/test/pdb=p", []string{"apps/dev/web", "apps/prod/web policy/prod/pdb", "apps/test/web policy/test/pdb"}},
		"left over":          {"apps/prod/web=w apps/stg/web=w policy/prod/pdb=p policy/staging/pdb=p", []string{"apps/prod/web policy/prod/pdb", "apps/stg/web policy/staging/pdb"}},
		"dealt round":        {"pdb-x=p pdb-y=p web-a=w web-b=w web-c=w", []string{"pdb-x web-a", "pdb-x web-c", "pdb-y web-b"}},
		"twice in one file":  {"all=ww pdb=p", []string{"all pdb"}},
		"nested":             {"eu/dev/web=w eu/prod/web=w eu/pdb=p us/web=w", []string{"eu/dev/web eu/pdb", "eu/pdb eu/prod/web", "us/web"}},
		"file beside folder": {"pdb=p web=w prod/web=w", []string{"pdb prod/web", "pdb web"}},
	} {
		t.Run(name, func(t *testing.T) {
			var files []*source.Unit
			objects := map[*source.Unit][]byte{}
			for file := range strings.FieldsSeq(test.files) {
				path, letters, _ := strings.Cut(file, "=")
				files = append(files, &source.Unit{Name: path})
				objects[files[len(files)-1]] = []byte(letters)
			}
			var got []string
			for _, scope := range source.Alternatives(files, func(file *source.Unit) []byte { return objects[file] }) {
				var names []string
				for _, file := range scope.Units {
					names = append(names, file.Name)
				}
				got = append(got, strings.Join(slices.Sorted(slices.Values(names)), " "))
			}
			if slices.Sort(got); !slices.Equal(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}
