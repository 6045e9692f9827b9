package manifest

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// outline lists every node with its position, but for a null that is not written.
func outline(n Node) []string {
	if n.node == nil {
		return nil
	}
	lines := []string{fmt.Sprintf("%d %d %s %q", n.node.Kind, n.node.Style, n.node.Tag, n.node.Value)}
	if n.Exists() || n.node.Value != "" {
		lines[0] += fmt.Sprint(n.point())
	}
	for _, item := range n.Items() {
		lines = append(lines, outline(item)...)
	}
	for i := 0; n.Type() == Mapping && i < len(n.node.Content); i += 2 {
		key, value := n.entry(i)
		lines = slices.Concat(lines, outline(key), outline(value))
	}
	return append(lines, "end")
}

type failer interface {
	Fatalf(format string, args ...any)
}

// checkGrafts holds each document of a text, read after those before it, to a new parser's tree or refusal.
func checkGrafts(t failer, text string) {
	for _, p := range split(NewFile("test", text)) {
		list, plain := peek(p.text, "items")
		if !plain || p.syntax != yamlDocument {
			continue
		}
		checkPiece(t, p)
		if list.blockEnd > 0 {
			items, _ := splitItems(p.cut([]int{list.blockStart, list.blockEnd}, yamlDocument)[1])
			for _, item := range items {
				checkPiece(t, item)
			}
		}
	}
}

func checkPiece(t failer, p piece) {
	want, wantProblem := p.parse()
	p.plain = true
	got, problem := p.parse()
	if fmt.Sprint(problem) != fmt.Sprint(wantProblem) || !slices.Equal(outline(got), outline(want)) {
		t.Fatalf("%.3000q\ngives %v\n%.3000s\nnot %v\n%.3000s", p.text, problem, fmt.Sprint(outline(got)), wantProblem, fmt.Sprint(outline(want)))
	}
}

func countGrafts(node *yaml.Node) (count int) {
	if node.Alias != nil {
		count++
	}
	for _, child := range node.Content {
		count += countGrafts(child)
	}
	return count
}

func TestRepeatedBlocksAreNotParsedAgain(t *testing.T) {
	ForgetBlocks()
	const labels = "metadata:\n  labels:\n    app: web\n"
	var lines []int
	for i, text := range []string{head + labels, "# moved\n---\n" + head + labels + "  name: b\n", head + "\n\n\n\n" + labels + "  name: b\n"} {
		p := wholeFile(NewFile("test", text))
		p.plain = true
		root, _ := p.parse()
		// The third takes the second's metadata whole, with the first's labels inside.
		if got := countGrafts(root.node); got != i {
			t.Errorf("document %d has %d grafts", i, got)
		}
		lines = append(lines, int(root.Get("metadata", "labels", "app").point().line))
	}
	if want := []int{5, 7, 9}; !slices.Equal(lines, want) {
		t.Errorf("the label is on lines %v, not %v", lines, want)
	}
}

// graftTraps are pairs of documents. The first teaches a block that the second seems to repeat.
var graftTraps = [][2]string{
	{"a:\n  b:\n    c: 1\n", "a: |\n  b:\n    c: 1\n"},
	{"a:\n  b:\n    c: 1\n", "a: \"\n  b:\n    c: 1\n  \"\n"},
	{"a:\n  b:\n    c\n", "a: {\n  b:\n    c\n  }\n"},
	{"a:\n  b:\n    c: \"d\n  e\"\n", "a:\n  b:\n    c: \"d\n  f\"\n"},
	{"a:\n  b:\n    c: [d,\n  e]\n  f: 1\n", "a:\n  b:\n    c: [d,\n  f: 1\n"},
	{"a:\n  b:\n    !!str\n  c: 1\n", "a:\n  b:\n    !!str\n  |\n    d\n"},
	{"a:\n  b: &x 1\n", "a:\n  b: &x 1\nc: *x\n"},
	{"a: &x 1\nb:\n  c: *x\n", "a: &x 2\nb:\n  c: *x\n"},
	{"a: &x 1\n", "b: *x\n"},
	{"a:\n  <<:\n    b: 1\n", "c: 1\na:\n  <<:\n    b: 1\n"},
	{"a:\n  b:\n    c: 1\n", "\nd: &x\n  b:\n    c: 1\ne:\n  <<: *x\n"},
	{"a:\n  b: |+\n    c\n\n", "a:\n  b: |+\n    c\n\nd: 1\n"},
	{"a:\n- b:\n    c: 1\n  d:\n  - 1\n", "a:\n- e: 1\n  d:\n  - 1\n-\n  f: 1\n"},
	{"a: 1\n", "# caf\xe9\na: 1\n"},
	{"a: 1\n", "a: \"b\n"},
	{"a:\n  <<:\n    b:\n      c: 1\n", "\nd:\n  <<:\n    b:\n      c: 1\n"},
	{"a: &x\n  - b: 1\n    c: 2\n", "\nd: &x\n  - b: 1\n    c: 2\ne:\n  <<: *x\nf: *x\n"},
	{"items:\n- a: 1\n  b: 2\n", "items:\n# c\n- a: 1\n  b: 2\n-\n  d\n"},
	{"items:\n    - a: 1\n", "items:\n    - a: \"b\n#\"c\n"},
	{"a:\n  - b: 1\n    c: 2\n", "\nd:\n  <<:\n  - b: 1\n    c: 2\n"},
	{"a:\n-\n  - b: 1\n    c: 2\n", "d:\n  - b: 1\n    c: 2\n"},
	{"a:\n- - b: 1\n    c: 2\n", "d:\n- e\n- - b: 1\n    c: 2\n"},
	{"a:\n  - b\n    c\n", "d: e\n  - b\n    c\n"},
	{"a:\n  - |+\n    b\n\n  - c\n", "\nd:\n  - |+\n    b\n\n"},
	{"a: {\n  b:\n    c,\n  d: 1}\n", "a:\n  b:\n    c,\n"},
	{"a:\n  b: [c:\n    d]\n", "a:\n  b: [c:\n    d]\n  e]\n"},
}

func TestGraftsOnTraps(t *testing.T) {
	for _, trap := range graftTraps {
		ForgetBlocks()
		checkGrafts(t, head+trap[0]+"---\n"+head+trap[1]+"---\n"+head+trap[0])
	}
}

// Documents that are edits of one another share most of their blocks.
func TestGraftsOnEditedDocuments(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	line := rapid.Custom(func(t *rapid.T) string {
		return strings.Repeat("  ", rapid.IntRange(0, 3).Draw(t, "indent")) + rapid.SampledFrom([]string{
			"a:", "b:", "c:", "a: 1", "b: x", "- a:", "- b: 1", "- x", "-", "x", "", "# c", "\t", "a: |", "b: >+", "|", "c: \"", "\"", "'",
			"a: [", "]", "b: {", "}", "a: &x", "b: *x", "<<:", "<<: *x", "!!str", "? a", ": b",
		}).Draw(t, "text")
	})
	rapid.Check(t, func(t *rapid.T) {
		lines := strings.Split("a:\n  b:\n    c:\n      a: 1\n    b: x\n  c:\n  - a:\n      b: x\n    c:\n      - x\nb:\n  a: 1", "\n")
		for range 20 {
			at := rapid.IntRange(0, len(lines)-1).Draw(t, "at")
			edited := slices.Replace(slices.Clone(lines), at, at+rapid.IntRange(0, 1).Draw(t, "replaced"), line.Draw(t, "line"))
			text := head + strings.Join(edited, "\n") + "\n"
			checkGrafts(t, text)
			if _, err := decodeYAML(text); err == nil {
				lines = edited
			}
		}
	})
}

func FuzzGraft(f *testing.F) {
	for _, trap := range graftTraps {
		f.Add(trap[0], trap[1])
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		for _, text := range []string{first, second, first + second, second + first, first} {
			checkGrafts(t, head+text)
		}
	})
}
