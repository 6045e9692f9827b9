package checks_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/manifest"
)

// TestRemedies applies each value that a finding's help suggests, and sees that finding go and no new error come.
func TestRemedies(t *testing.T) {
	applied := 0
	for _, f := range fixtures(t) {
		input, err := lint.Load(t.Context(), f.options(t))
		if err != nil {
			t.Fatal(err)
		}
		if f.check.NeedsServices {
			continue // Only a run reads Services. The check's page shows its one remedy.
		}
		pass := &lint.Pass{Cluster: input.Clusters[0]}
		f.check.Run(pass)
		before := f.lint(t)
		for _, report := range pass.Reports {
			for _, remedy := range report.Remedies {
				if len(remedy.Edits) == 0 {
					continue
				}
				applied++
				t.Run(f.name+"/"+report.Object.Namespace+"/"+remedy.Text, func(t *testing.T) { checkRemedy(t, f, before, report, remedy) })
			}
		}
	}
	if applied < 80 {
		t.Errorf("only %d remedies were tried", applied)
	}
}

func checkRemedy(t *testing.T, f fixture, before []lint.Finding, report lint.Report, remedy lint.Remedy) {
	for _, edit := range remedy.Edits {
		if len(edit.At.Path) > 0 && !strings.Contains(remedy.Text, strings.Trim(edit.Value, `"`)) && edit.Value != "RollingUpdate" {
			t.Errorf("the help does not name the value %s", edit.Value)
		}
	}
	f.text = edited(t, f.text, remedy.Edits)
	object := lint.ObjectName{Kind: report.Object.Kind, Namespace: report.Object.Namespace, Name: report.Object.Name}
	for _, finding := range f.lint(t) {
		isNew := !slices.ContainsFunc(before, func(old lint.Finding) bool { return old.Check == finding.Check && old.Object == finding.Object })
		if finding.Check == f.check && finding.Object == object || isNew && finding.Severity == lint.Error {
			t.Errorf("after the remedy: %s", finding.Message)
		}
	}
}

// edited makes the edits, which are all to one document, in text.
func edited(t *testing.T, text string, edits []lint.Edit) string {
	t.Helper()
	original := edits[0].At.Object.Document.Text()
	if len(edits[0].At.Path) == 0 && edits[0].Value == "" {
		return strings.Replace(text, original, "", 1)
	}
	if len(edits[0].At.Path) == 0 {
		return text + "\n---\n" + edits[0].Value
	}
	document := yaml.MustParse(original)
	for _, edit := range edits {
		setField(document.YNode(), edit.At.Path, edit.Value)
	}
	return strings.Replace(text, original, "---\n"+document.MustString(), 1)
}

func setField(node *yaml.Node, path manifest.Path, value string) {
	i, _ := strconv.Atoi(path[0])
	if node.Kind != yaml.SequenceNode {
		i = 1
		for i < len(node.Content) && node.Content[i-1].Value != path[0] {
			i += 2
		}
		if i > len(node.Content) {
			node.Content = append(node.Content, yaml.NewScalarRNode(path[0]).YNode())
		}
	}
	if i == len(node.Content) {
		child := &yaml.Node{Kind: yaml.MappingNode}
		if len(path) > 1 && manifest.IsIndex(path[1]) {
			child.Kind = yaml.SequenceNode
		}
		node.Content = append(node.Content, child)
	}
	switch {
	case len(path) > 1:
		setField(node.Content[i], path[1:], value)
	case value == "":
		node.Content = slices.Delete(node.Content, i-1, i+1)
	default:
		node.Content[i] = yaml.MustParse(value).YNode()
	}
}
