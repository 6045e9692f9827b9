package lint_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"github.com/pdblint/pdblint/checks"
	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/config"
	"github.com/pdblint/pdblint/lint/drain"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func piped(dir, text string) lint.Options {
	all := map[string]string{}
	for _, id := range checks.All().IDs() {
		all[id] = config.On
	}
	return lint.Options{Dir: dir, Paths: []string{"-"}, Stdin: strings.NewReader(text), Config: config.Config{Checks: all}}
}

func pick(t *rapid.T, name string, choices ...string) string {
	return rapid.SampledFrom(choices).Draw(t, name)
}

// manifests draws a few workloads of the given kinds, with autoscalers and budgets.
func manifests(t *rapid.T, kinds ...string) []string {
	var documents []string
	add := func(apiVersion, kind, name, spec string) {
		documents = append(documents, fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: %s}\nspec: {%s}\n", apiVersion, kind, name, spec))
	}
	names := []string{"web", "queue", "etcd", "search"}
	for _, name := range names[:rapid.IntRange(1, len(names)).Draw(t, "workloads")] {
		kind := pick(t, "kind", kinds...)
		template := fmt.Sprintf("template: {metadata: {labels: {app: %s, tier: %s}}, spec: {containers: [{name: app, image: %[1]s}]}}", name, pick(t, "tier", "front", "back"))
		if kind == "Job" {
			add("batch/v1", kind, name, template)
			continue
		}
		add("apps/v1", kind, name, fmt.Sprintf("replicas: %d, %s", rapid.IntRange(0, 5).Draw(t, "replicas"), template))
		if rapid.IntRange(0, 3).Draw(t, "autoscaled") == 0 {
			add("autoscaling/v2", "HorizontalPodAutoscaler", name, fmt.Sprintf("scaleTargetRef: {kind: %s, name: %s}, minReplicas: %s, maxReplicas: 9", kind, name, pick(t, "floor", "1", "2", "4")))
		}
	}
	for i := range rapid.IntRange(1, 3).Draw(t, "budgets") {
		limit := pick(t, "field", "minAvailable", "maxUnavailable") + ": " + pick(t, "value", "0", "1", "2", "4", "34%", "80%", "100%")
		selector := pick(t, "selector", "app: web", "app: queue", "app: etcd", "app: serch", "tier: front", "tier: back", "")
		add("policy/v1", "PodDisruptionBudget", fmt.Sprint("budget-", i), limit+", selector: {matchLabels: {"+selector+"}}")
	}
	return documents
}

func run(t *rapid.T, options lint.Options) *lint.Result {
	options.Budgets = true
	result, err := lint.Run(t.Context(), checks.All(), options)
	if err != nil || len(result.Problems) > 0 {
		t.Fatal(err, result.Problems)
	}
	return result
}

// verdicts is all of the findings but where they stand.
func verdicts(result *lint.Result) []string {
	var all []string
	for _, finding := range result.Findings {
		all = append(all, fmt.Sprintln(finding.Check.ID, finding.Severity, finding.Object, finding.Message, finding.Label, finding.Help))
	}
	slices.Sort(all)
	return all
}

func TestFormNeverChangesTheFindings(t *testing.T) {
	scratch, trial := t.TempDir(), 0
	rapid.Check(t, func(t *rapid.T) {
		documents := manifests(t, "Deployment", "StatefulSet", "DaemonSet", "Job")
		want := verdicts(run(t, piped(scratch, strings.Join(documents, "---\n"))))
		same := func(how string, options lint.Options) {
			if got := verdicts(run(t, options)); !slices.Equal(got, want) {
				t.Fatalf("%s gives\n%s\nnot\n%s", how, got, want)
			}
		}
		shuffled := rapid.Permutation(documents).Draw(t, "order")
		same("another order", piped(scratch, strings.Join(shuffled, "---\n")))

		unrelated := []string{"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web, labels: {app: web}}\n", "apiVersion: cert-manager.io/v1\nkind: Certificate\nmetadata: {name: web}\n"}
		same("adding unrelated objects", piped(scratch, strings.Join(slices.Concat(unrelated[:1], documents, unrelated[1:]), "---\n")))

		trial++
		files := piped(filepath.Join(scratch, fmt.Sprint(trial)), "")
		files.Paths = nil
		var values []string
		for i, document := range shuffled {
			value, err := yaml.MustParse(document).MarshalJSON()
			path := filepath.Join(files.Dir, pick(t, "folder", ".", "apps", "policy/shop"), fmt.Sprint(i, ".yaml"))
			if err != nil || os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(document), 0o600) != nil {
				t.Fatal("the input could not be written")
			}
			values = append(values, string(value))
		}
		same("splitting over files", files)
		same("JSON", piped(scratch, strings.Join(values, "\n")))
		same("a JSON List", piped(scratch, `{"apiVersion":"v1","kind":"List","items":[`+strings.Join(values, ",")+"]}"))
	})
}

// TestCommandsAgree holds the table, the checks and a rehearsed upgrade to one verdict.
func TestCommandsAgree(t *testing.T) {
	scratch := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(manifests(t, "Deployment", "StatefulSet"), "---\n")
		result := run(t, piped(scratch, text))
		reported := func(id, budget string) bool {
			return slices.ContainsFunc(result.Findings, func(f lint.Finding) bool { return f.Check.ID == id && (budget == "" || f.Object.Name == budget) })
		}
		for _, row := range result.Budgets {
			if blocks := *row.CurrentHealthy > 0 && *row.DisruptionsAllowed == 0; blocks != reported("pdb-blocks-drain", row.Name) {
				t.Fatalf("%s allows %d of %d, and the check disagrees", row.Name, *row.DisruptionsAllowed, *row.CurrentHealthy)
			}
		}
		options := piped(scratch, text)
		options.Config.Target.Nodes = 3
		input, err := lint.Load(t.Context(), options)
		if err != nil {
			t.Fatal(err)
		}
		rehearsal, err := drain.Rehearse(input.Clusters[0], drain.Options{All: true, Surge: 1})
		if err != nil {
			t.Fatal(err)
		}
		blocked, overlapped := reported("pdb-blocks-drain", ""), reported("pdb-overlap", "")
		if outcome := rehearsal.Outcome; (outcome == drain.Completes) == (blocked || overlapped) || outcome == drain.Hangs && !blocked || outcome == drain.Fails && !overlapped {
			t.Fatalf("the upgrade %s, with a blocking budget: %t, and an overlap: %t", outcome, blocked, overlapped)
		}
	})
}
