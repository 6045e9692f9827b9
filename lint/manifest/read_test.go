package manifest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const head = "apiVersion: v1\nkind: Deployment\n"

func TestProblemsNameTheLineAndTheCause(t *testing.T) {
	aliases := []string{"a0: &a0 [x, x, x, x, x, x, x, x, x]\n"}
	for i := 1; i < 12; i++ {
		aliases = append(aliases, fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9)))
	}
	for _, test := range []struct {
		name, text string
		line       int
		cause      string
	}{
		{"indentation", head + "spec:\n  a: 1\n  b: 2\n  c: 3\n d: 4\ne: 5\n", 7, "broken YAML"},
		{"tab", head + "spec:\n\ta: 1\n", 4, "tab"},
		{"no-break space", head + "spec:\n\u00a0\u00a0a: 1\n", 4, "no-break"},
		{"no-break space after a key", "apiVersion: v1\nkind:\u00a0Deployment\nspec: {}\n", 2, "no-break"},
		{"fence", "```yaml\n" + head, 1, "Markdown"},
		{"JSON comment", "{\n\"kind\": \"Deployment\",\n// why\n\"apiVersion\": \"v1\"}", 3, "//"},
		{"second document", head + "---\n" + head + "spec: [a,\n", 6, "broken YAML"},
		{"separator", head + "spec: {}\n" + head, 4, "---"},
		{"separator after a skipped kind", "apiVersion: v1\nkind: Secret\n" + head, 3, "---"},
		{"template", head + "spec:\n  replicas: {{ .Values.count }}\n", 4, "template"},
		{"template block", head + "spec:\n  {{- if .Values.on }}\n  a: 1\n  {{- end }}\n", 4, "template"},
		{"conflict", head + "spec:\n<<<<<<< ours\n  a: 1\n=======\n  a: 2\n>>>>>>> theirs\n", 4, "merge conflict"},
		{"no kind", "apiVersion: v1\nmetadata: {name: a}\nspec: {a: 1}\n", 1, "no kind"},
		{"item", "apiVersion: v1\nkind: List\nitems:\n- a: 1\n- a: b: c\n", 5, "broken YAML"},
		{"JSON", "{\"apiVersion\": \"v1\", \"kind\": \"Deployment\"}\n{\"kind\":\n  ]}", 3, "broken JSON"},
		{"aliases", head + strings.Join(aliases, ""), 3, "aliases expand"},
		{"cycle", head + "a: &a [*a]\n", 3, "nested deeper"},
		{"nesting", head + "a: " + strings.Repeat("[", 300) + strings.Repeat("]", 300), 3, "nested deeper"},
		{"more nesting", head + "a: " + strings.Repeat("[", 100_000), 3, "nested deeper"},
		{"size", head + "a: " + strings.Repeat("x", MaxDocumentSize), 1, "larger than"},
	} {
		t.Run(test.name, func(t *testing.T) {
			problems := Read(NewFile("f", test.text), picky{"Deployment"}).Problems
			if len(problems) != 1 || problems[0].Location.Line != test.line || !strings.Contains(problems[0].Message, test.cause) {
				t.Errorf("got %v, want %q on line %d", problems, test.cause, test.line)
			}
		})
	}
}

func TestLimitsAreOnObjectsNotOnLists(t *testing.T) {
	const items = 9
	padding := strings.Repeat("x", MaxDocumentSize/(items-1))
	for name, text := range map[string]string{
		"YAML": "apiVersion: v1\nitems:\n" + strings.Repeat("- apiVersion: v1\n  kind: Deployment\n  a: "+padding+"\n", items) + "kind: List\n",
		"JSON": `{"apiVersion":"v1","kind":"List","items":[` + strings.Repeat(`{"apiVersion":"v1","kind":"Deployment","a":"`+padding+`"},`, items) + "null]}",
	} {
		if got := Read(NewFile(name, text), picky{}); len(got.Objects) != items || len(got.Problems) > 0 {
			t.Errorf("%s: got %d objects and %v", name, len(got.Objects), got.Problems)
		}
	}
}

func TestLocate(t *testing.T) {
	for _, test := range []struct {
		name, text string
		path       Path
		// want is the line, the columns, and the snippet with its marked part in bars.
		want string
	}{
		{"scalar", "a:\n  b: 80% # why\n", Path{"a", "b"}, "2:6-9   b: |80%|"},
		{"mapping", "a:\n  b:\n    c: 1\n", Path{"a", "b"}, "2:3-4   |b|:"},
		{"absent", "a:\n  b: 1\n", Path{"a", "c", "d"}, "1:1-2 |a|:"},
		{"last of two", "a: 1\na: 22\n", Path{"a"}, "2:4-6 a: |22|"},
		{"accents", "é: {ü: 1, b: 'x y'}\n", Path{"é", "b"}, "1:14-19 … b: |'x y'|"},
		{"item", "a:\n- b: 1\n  c: 2\n", Path{"a", "0"}, "2:3-4 - |b|:"},
		{"through an alias", "x: &x\n  b: 1\na: *x\n", Path{"a", "b"}, "2:6-7   b: |1|"},
		{"merged", "x: &x {b: 1}\na: {<<: *x}\n", Path{"a", "b"}, "1:11-12 … b: |1|"},
		{"line separator", "x: \"a\u2028b\"\na: 1\n", Path{"a"}, "2:4-5 a: |1|"},
		{"one line of JSON", `{"secret":"hunter2","a":"\ud83d\ude00","b":3,"c":"hunter2"}`, Path{"b"}, `1:44-45 … "b":|3|`},
		{"block scalar", "a: |\n  hunter2\n", Path{"a"}, "1:1-2 |a|:"},
	} {
		t.Run(test.name, func(t *testing.T) {
			documents, problems := Parse(NewFile("f", test.text))
			if len(problems) > 0 {
				t.Fatal(problems)
			}
			at := documents[0].Locate(test.path)
			if got := fmt.Sprintf("%d:%d-%d %s|%s|%s", at.Line, at.Column, at.EndColumn, at.Snippet.Before, at.Snippet.Marked, at.Snippet.After); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestDirectives(t *testing.T) {
	text := "# pdblint:ignore a\n---\napiVersion: v1\nkind: List\nitems:\n" +
		"- apiVersion: v1\n  kind: Deployment #pdblint:ignore b\n  script: |\n    # pdblint:ignore script\n  note: 'x # pdblint:ignore quoted'\n" +
		"# pdblint:ignore c\n- apiVersion: v1\n  kind: Deployment\n"
	// The anchor makes the List parse whole.
	for name, text := range map[string]string{"item by item": text, "whole": strings.Replace(text, "note:", "a: &a 1\n  note:", 1) + "  a: *a\n"} {
		var got []string
		for _, doc := range Read(NewFile(name, text), keeping{}).Objects {
			var own []string
			for _, directive := range doc.Directives() {
				own = append(own, strings.TrimPrefix(directive.Text, "ignore "))
			}
			got = append(got, strings.Join(slices.Sorted(slices.Values(own)), ""))
		}
		if !slices.Equal(got, []string{"ab", "ac"}) {
			t.Errorf("%s: the items have the directives %q", name, got)
		}
	}
}

type keeping struct{ picky }

func (keeping) Read(doc *Document, _ Node) (*Document, []Fault) { return doc, nil }

func FuzzDirectives(f *testing.F) {
	f.Add(head + "# pdblint:ignore a b\nnote: \"# pdblint:ignore c\" # pdblint:ignore d\n")
	f.Fuzz(func(t *testing.T, text string) {
		file := NewFile("f", text)
		lines := strings.Split(file.Text, "\n")
		for _, doc := range Read(file, keeping{}).Objects {
			for _, directive := range doc.Directives() {
				line := []rune(lines[directive.Location.Line-1])
				if comment := string(line[directive.Location.Column-1:]); comment[0] != '#' || !strings.Contains(comment, DirectivePrefix) {
					t.Fatalf("%q is no directive", comment)
				}
			}
		}
	})
}
