//go:build integration

package integration

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

type compositeAction struct {
	Inputs  map[string]struct{ Default string }
	Outputs map[string]struct{ Value string }
	Runs    struct{ Steps []step }
}

type step struct {
	Name, ID, If     string
	Uses, Run, Shell string
	With, Env        map[string]string
	WorkingDirectory string `yaml:"working-directory"`
}

// A runner does with action.yml what GitHub's does, for the little syntax that the file uses.
type runner struct {
	ts *testscript.TestScript
	// contexts holds what expressions can name, such as inputs.paths.
	contexts map[string]string
	// job is the folder that the script reads the results from.
	job          string
	log, summary bytes.Buffer
}

// runAction runs the Action on the current folder. Its arguments are NAME=VALUE, for an input or
// for a part of the github context. It prints the job's log, and leaves in $WORK/job the files
// summary.md, outputs (with the step's exit code as "step"), and uploaded.sarif if there is one.
func runAction(ts *testscript.TestScript, negated bool, args []string) {
	var action compositeAction
	ts.Check(yaml.Unmarshal([]byte(ts.ReadFile(filepath.Join(ts.Getenv("PROJECT"), "action.yml"))), &action))
	r := &runner{ts: ts, contexts: map[string]string{"github.event_name": "push"}, job: filepath.Join(ts.Getenv("WORK"), "job")}
	for name, input := range action.Inputs {
		r.contexts["inputs."+name] = input.Default
	}
	for _, arg := range args {
		name, value, _ := strings.Cut(arg, "=")
		if _, isInput := action.Inputs[name]; isInput {
			name = "inputs." + name
		} else if !strings.HasPrefix(name, "github.") {
			ts.Fatalf("the Action has no input %s", name)
		}
		r.contexts[name] = value
	}
	ts.Check(os.RemoveAll(r.job))
	ts.Check(os.MkdirAll(filepath.Join(r.job, "temp"), 0o700))

	code := r.runSteps(action.Runs.Steps)

	outputs := fmt.Appendf(nil, "step=%d\n", code)
	for _, name := range slices.Sorted(maps.Keys(action.Outputs)) {
		outputs = fmt.Appendf(outputs, "%s=%s\n", name, r.expand(action.Outputs[name].Value))
	}
	r.write("outputs", outputs)
	r.write("summary.md", r.summary.Bytes())
	_, err := r.log.WriteTo(ts.Stdout())
	ts.Check(err)
	if (code != 0) != negated {
		ts.Fatalf("the Action ended with exit code %d", code)
	}
}

// runSteps returns the exit code of the first step that fails, which is the last to run.
func (r *runner) runSteps(steps []step) int {
	for _, each := range steps {
		if each.If != "" && r.evaluate(each.If) == "" {
			continue
		}
		fmt.Fprintf(&r.log, "== %s\n", each.Name)
		if each.Uses != "" {
			r.standIn(each)
		} else if code := r.runShell(each); code != 0 {
			return code
		}
	}
	return 0
}

func (r *runner) runShell(s step) int {
	if s.Shell != "bash" || strings.Contains(s.Run, "${{") {
		r.ts.Fatalf("step %q must use bash, and take its values from the environment", s.Name)
	}
	outputs, summary := r.write("step-outputs", nil), r.write("step-summary", nil)
	args := []string{"--noprofile", "--norc", "-e", "-o", "pipefail", r.write("step.sh", []byte(s.Run))}
	command := exec.CommandContext(context.Background(), "bash", args...)
	command.Dir, command.Stdout, command.Stderr = r.ts.MkAbs(r.expand(s.WorkingDirectory)), &r.log, &r.log
	command.Env = slices.Concat(gitSettings, []string{
		"GITHUB_ACTION_PATH=" + r.ts.Getenv("PROJECT"), "GITHUB_OUTPUT=" + outputs, "GITHUB_STEP_SUMMARY=" + summary,
		"GITHUB_EVENT_NAME=" + r.contexts["github.event_name"], "GITHUB_SHA=" + r.contexts["github.sha"],
		"RUNNER_TEMP=" + filepath.Join(r.job, "temp"), "RUNNER_OS=Linux", "RUNNER_ARCH=X64",
	})
	for _, name := range []string{"PATH", "HOME", "GOCACHE", "GOMODCACHE", "GOPROXY", "GOSUMDB", "GOOS"} {
		command.Env = append(command.Env, name+"="+r.ts.Getenv(name))
	}
	for name, value := range s.Env {
		command.Env = append(command.Env, name+"="+r.expand(value))
	}
	if err := command.Run(); !errors.As(err, new(*exec.ExitError)) {
		r.ts.Check(err)
	}
	for line := range strings.Lines(r.ts.ReadFile(outputs)) {
		name, value, ok := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
		if !ok {
			r.ts.Fatalf("step %q wrote %q to GITHUB_OUTPUT", s.Name, line)
		}
		r.contexts["steps."+s.ID+".outputs."+name] = value
	}
	r.summary.WriteString(r.ts.ReadFile(summary))
	return command.ProcessState.ExitCode()
}

// standIn does on the disk what one of GitHub's actions does with its services.
func (r *runner) standIn(s step) {
	with := func(input string) string { return r.expand(s.With[input]) }
	cached := filepath.Join(r.ts.Getenv("WORK"), "cache", with("key"))
	switch name, _, _ := strings.Cut(s.Uses, "@"); name {
	case "actions/cache/restore":
		if _, err := os.Stat(cached); err == nil {
			r.ts.Check(os.CopyFS(with("path"), os.DirFS(cached)))
			r.contexts["steps."+s.ID+".outputs.cache-hit"] = "true"
		}
	case "actions/cache/save":
		r.ts.Check(os.CopyFS(cached, os.DirFS(with("path"))))
	case "github/codeql-action/upload-sarif":
		r.write("uploaded.sarif", []byte(r.ts.ReadFile(with("sarif_file"))))
		fmt.Fprintf(&r.log, "uploaded as %s from %s\n", with("category"), with("checkout_path"))
	default:
		r.ts.Fatalf("there is no stand-in for %s", s.Uses)
	}
}

func (r *runner) write(name string, contents []byte) (path string) {
	path = filepath.Join(r.job, name)
	r.ts.Check(os.WriteFile(path, contents, 0o600))
	return path
}

var (
	placeholder = regexp.MustCompile(`\$\{\{.*?\}\}`)
	comparison  = regexp.MustCompile(`^(\S+) (==|!=) '([^']*)'$`)
	reference   = regexp.MustCompile(`^(inputs|steps|github)(\.[\w-]+)+$`)
)

func (r *runner) expand(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(found string) string { return r.evaluate(strings.Trim(found, "${ }")) })
}

// evaluate returns an expression's value, with "" for false.
func (r *runner) evaluate(expression string) string {
	if left, right, ok := strings.Cut(expression, " || "); ok {
		if value := r.evaluate(left); value != "" {
			return value
		}
		return r.evaluate(right)
	}
	if left, right, ok := strings.Cut(expression, " && "); ok {
		if r.evaluate(left) == "" {
			return ""
		}
		return r.evaluate(right)
	}
	if parts := comparison.FindStringSubmatch(expression); parts != nil {
		if strings.EqualFold(r.evaluate(parts[1]), parts[3]) == (parts[2] == "==") {
			return "true"
		}
		return ""
	}
	value, known := r.contexts[expression]
	if !reference.MatchString(expression) || !known && strings.HasPrefix(expression, "inputs.") {
		r.ts.Fatalf("cannot evaluate %q", expression)
	}
	return value
}
