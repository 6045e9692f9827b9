package helm

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/source/internal/tree"
)

const (
	values   = "pdb:\n  min: 2\n  other: 7\n  spec:\n    minAvailable: 2\n"
	rendered = "kind: PodDisruptionBudget\nmetadata:\n  name: rel-web\nspec:\n  minAvailable: 2\n"
	top      = "kind: PodDisruptionBudget\nmetadata:\n  name: {{ .Release.Name }}-web\nspec:\n"
)

// trace follows minAvailable into a template.
func trace(t *testing.T, dir, template string) manifest.Location {
	t.Helper()
	for name, text := range map[string]string{ChartFile: "name: shop\n", "values.yaml": values, "templates/pdb.yaml": template} {
		if os.MkdirAll(filepath.Join(dir, "templates"), 0o700) != nil || os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600) != nil {
			t.Fatal("the chart could not be written")
		}
	}
	file := manifest.NewFile("<stdin>", rendered)
	file.Origin = Load(tree.New(dir), tree.Real(dir)).PipedOrigin()
	documents, _ := manifest.Parse(file)
	documents[0].Template = "shop/templates/pdb.yaml"
	return documents[0].Locate(manifest.Path{"spec", "minAvailable"})
}

// Each template ends in the line of minAvailable, or 0 where that cannot be known, and the line of its value.
var templates = map[string]struct {
	text        string
	line, value int
}{
	"literal":          {top + "  minAvailable: 2\n", 5, 0},
	"value":            {top + "  minAvailable: {{ .Values.pdb.min | default 1 }}\n", 5, 2},
	"overridden value": {top + "  minAvailable: {{ .Values.pdb.other }}\n", 5, 0},
	"with":             {top + "  {{- with .Values.pdb }}\n  minAvailable: {{ .min }}\n  {{- end }}\n", 6, 2},
	"comments":         {"{{/*\nspec:\n  minAvailable: 2\n*/}}\n" + top + "  # minAvailable: 2\n  minAvailable: 2\n", 10, 0},
	"literal branches": {top + "  {{- if .Values.a }}\n  minAvailable: 1\n  {{- else }}\n  minAvailable: 2\n  {{- end }}\n", 8, 0},
	"valued branches":  {top + "  {{- if .Values.a }}\n  minAvailable: {{ .Values.pdb.other }}\n  {{- else }}\n  minAvailable: {{ $.Values.pdb.min }}\n  {{- end }}\n", 8, 2},
	"open branches":    {top + "  {{- if .Values.a }}\n  minAvailable: {{ $a }}\n  {{- else }}\n  minAvailable: {{ $b }}\n  {{- end }}\n", 0, 0},
	"a rival action":   {top + "  {{- if .Values.a }}\n  minAvailable: {{ $a }}\n  {{- else }}\n  {{- toYaml $b | nindent 2 }}\n  {{- end }}\n", 0, 0},
	"toYaml":           {top + "{{ toYaml .Values.pdb.spec | indent 2 }}\n  selector: {}\n", 5, 5},
	"two actions":      {top + "{{ include \"a\" . | indent 2 }}\n{{ include \"b\" . | indent 2 }}\n", 0, 0},
	"two documents":    {strings.Replace(top, "-web", "-api", 1) + "  minAvailable: 2\n---\n" + top + "  minAvailable: 2\n", 11, 0},
	"flow style":       {top[:len(top)-1] + " {minAvailable: 2}\n", 4, 0},
	"flow over lines":  {top + "  {\n  minAvailable: 2\n  }\n", 6, 0},
	"plain text":       {top + "  {", 0, 0},
	"a control byte":   {top + "  " + emitted, 0, 0},
	"another value":    {"spec: 0\n", 0, 0},
	"a define":         {"{{- define \"pdb\" }}\n" + top + "  minAvailable: 2\n{{- end }}\n{{ include \"other\" . }}\n", 0, 0},
}

func TestTrace(t *testing.T) {
	for name, test := range templates {
		t.Run(name, func(t *testing.T) {
			got, value := trace(t, t.TempDir(), test.text), 0
			if got.Value != nil {
				value = got.Value.Line
			}
			if got.File != "templates/pdb.yaml" || got.Line != test.line || value != test.value || got.Rendered != (test.line == 0) {
				t.Errorf("got %s with its value on line %d, want lines %d and %d", got, value, test.line, test.value)
			}
		})
	}
}

// FuzzTrace checks that a line is only ever given if it holds the field's key or an action.
func FuzzTrace(f *testing.F) {
	for _, test := range templates {
		f.Add(test.text)
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, template string) {
		got := trace(t, filepath.Join(dir, fmt.Sprint(os.Getpid())), template)
		if got.Line == 0 {
			return
		}
		file, _ := manifest.Load("", strings.NewReader(template))
		if line := strings.Split(file.Text, "\n")[got.Line-1]; !strings.Contains(line, "minAvailable") && !strings.Contains(line, "{{") {
			t.Fatalf("line %d is %q", got.Line, line)
		}
	})
}
