package manifest

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// An object is all that a test can tell of a document.
type object struct {
	kind     string
	contents any
	// name is where metadata.name stands.
	name string
}

// picky wants only the kinds in it, and any kind if it is empty.
type picky []string

func (p picky) Wants(apiVersion, kind string) bool {
	return apiVersion != "" && (len(p) == 0 || strings.Contains(strings.Join(p, " "), kind))
}

func (picky) Read(doc *Document, root Node) (object, []Fault) {
	return object{doc.Kind, root.plain(), doc.Locate(Path{"metadata", "name"}).String()}, nil
}

// fullParse reads a stream with no shortcut: one parser over all of its text. It fails for text
// that the parser refuses, or that is past a limit.
func fullParse(file *File, reader picky) ([]object, bool) {
	whole := wholeFile(file).indexed()
	var contents Contents[object]
	for decoder := yaml.NewDecoder(strings.NewReader(file.Text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			return contents.Objects, errors.Is(err, io.EOF) && len(contents.Problems) == 0
		}
		root := document.Content[0]
		if (&resolver{piece: whole, budget: 1000 + len(file.Text)}).resolve(root, 0) != nil {
			return nil, false
		}
		reading[object]{reader}.value(whole, Node{node: root}, envelope{shared: true}, &contents)
	}
}

// checkShortcuts holds Read to a full parse: splitting, passing over documents, reading a List item
// by item, grafting blocks and reading JSON as JSON may change nothing. Read may only be stricter, and say so.
func checkShortcuts(t *testing.T, file *File) (compared bool) {
	t.Helper()
	var first Contents[object]
	ForgetBlocks()
	// By the second reading, every block has been met before.
	for _, reader := range []picky{{}, {"Deployment", "PodDisruptionBudget"}} {
		want, parses := fullParse(file, reader)
		got := Read(file, reader)
		if len(reader) == 0 {
			first = got
		} else if again := Read(file, picky{}); !reflect.DeepEqual(again, first) {
			t.Fatalf("%s: with its blocks known it gives\n%.2000s\nnot\n%.2000s", file.Name, fmt.Sprint(again), fmt.Sprint(first))
		}
		if compared = parses && len(got.Problems)+len(got.Strays) == 0; compared && !reflect.DeepEqual(got.Objects, want) {
			t.Fatalf("%s: the shortcuts give\n%.2000s\nand a full parse\n%.2000s", file.Name, fmt.Sprint(got.Objects), fmt.Sprint(want))
		}
	}
	return compared
}

func TestShortcutsOnRealFiles(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/corpus/*.yaml")
	if len(paths) == 0 {
		t.Skip("there is no ../shared/corpus")
	}
	snapshots, _ := filepath.Glob("../../../shared/truth/drains/*.yaml")
	for _, path := range append(paths, snapshots...) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			file, err := Open(path, path)
			if err != nil {
				t.Fatal(err)
			}
			if !checkShortcuts(t, file) {
				t.Error("it was not read")
			}
			checkGrafts(t, file.Text)
		})
	}
}

// traps are valid streams that a careless shortcut would misread.
var traps = []string{
	head + "spec:\n  env:\n  - a: 1\n  # b\n  - |+\n    c\n\n  ports:\n    - 80\n  args:\n  d: 1\nmetadata: {name: a}\n",
	head + "script: |\n  env:\n    a: 1\n  b\nnote: \"\n  env:\n    a: 1\n  \"\n",
	head + "spec: {\n  env:\n    a b\n}\n",
	head + "a: &x 1\nspec:\n  env:\n    b: &x 2\n  ports:\n    c: *x\n  d: *x\n",
	head + "spec:\n  env:\n    a: \"b\n  c\"\n  ports:\n    <<: {d: 1}\n",
	"apiVersion: v1\nnote: \"a\nkind: ConfigMap\nb\"\n\"kind\": Deployment\n",
	"apiVersion: v1\nnote: 'a\nkind: ConfigMap\nb: c'\n<<: {kind: Deployment}\n",
	"apiVersion: v1\n? kind\n: Deployment\ndata: \"\nkind: Secret\n\"\n",
	"apiVersion: v1\nkind:\n  Deployment\nmetadata: {name: a}\n",
	"apiVersion: v1\nkind: !!str Deployment\n",
	"apiVersion: v1\nnote: a\u2028kind: Deployment\nmetadata: {name: a}\n",
	"%YAML 1.1\n---\napiVersion: v1\nkind: Deployment\n...\n# more\n--- {apiVersion: v1, kind: Deployment, metadata: {name: b}}\n",
	"apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: ConfigMap\n  data: \"a\n- kind: Deployment\n  apiVersion: v1\n  b: c\"\n",
	"apiVersion: v1\nitems:\n  # one\n  - &a {apiVersion: v1, kind: Deployment, metadata: {name: a}}\n\n  # two\n  - *a\nkind: List\n",
	"apiVersion: apps/v1\nkind: DeploymentList\nitems:\n- metadata:\n    name: a\n  text: |+\n    b\n\n# c\n-\n  metadata: {name: d}\n",
	"apiVersion: v1\nkind: List\nitems:\n- apiVersion: v1\n  kind: List\n  items: [{apiVersion: v1, kind: Deployment}]\nitems: []\n",
	"apiVersion: v1\nkind: List\nitems:\n" + strings.Repeat("- kind: Deployment\n  apiVersion: v1\n  metadata: {name: a}\n", 2) + "# moved\n- kind: Deployment\n  apiVersion: v1\n  metadata: {name: a}\n",
	`{"items": [{"kind": "Deployment", "apiVersion": "v1", "metadata": {"name": "é"}, "n": [1, 1.5, -0, 1e3, true, null]}], "apiVersion": "v1", "kind": "List"}`,
	"# c\n---\n[{\"apiVersion\": \"v1\", \"kind\": \"Deployment\"}] # d\n---\n{\"apiVersion\": \"v1\", kind: Deployment}\n",
}

func TestShortcutsOnTraps(t *testing.T) {
	for _, text := range traps {
		if !checkShortcuts(t, NewFile("trap", text)) {
			t.Errorf("this was not read:\n%s", text)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range traps {
		f.Add(text)
	}
	paths, _ := filepath.Glob("../../testdata/forms/*")
	for _, path := range paths {
		if file, err := Open(path, path); err == nil {
			f.Add(file.Text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		file := NewFile("fuzz", text)
		var joined strings.Builder
		for _, document := range wholeFile(file).cut(documentStarts(file.Text), yamlDocument) {
			joined.WriteString(document.text)
		}
		if joined.String() != file.Text {
			t.Fatal("splitting lost text")
		}
		checkShortcuts(t, file)
	})
}

// FuzzWithoutSpecs checks that only a spec of the kind is emptied.
func FuzzWithoutSpecs(f *testing.F) {
	f.Add("apiVersion: v1\nkind: Big\nspec:\n  a: b\nstatus: {}\n---\napiVersion: v1\nkind: Deployment\nspec:\n  a: b\n")
	f.Fuzz(func(t *testing.T, text string) {
		text = NewFile("", text).Text
		want, parses := fullParse(NewFile("", text), picky{"Deployment"})
		got, stillParses := fullParse(NewFile("", WithoutSpecs(text, "Big")), picky{"Deployment"})
		if !parses || !stillParses {
			return
		}
		if len(got) != len(want) {
			t.Fatalf("%d objects became %d", len(want), len(got))
		}
		for i := range want {
			if !reflect.DeepEqual(got[i].contents, want[i].contents) && !strings.Contains(text, "*") {
				t.Fatalf("%v became %v", want[i].contents, got[i].contents)
			}
		}
	})
}
