package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/santhosh-tekuri/jsonschema/v5"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"pdblint": main}) }

// TestScripts runs the program as users do. With PDBLINT_UPDATE=1 it rewrites the expected output.
func TestScripts(t *testing.T) {
	if _, err := exec.LookPath("helm"); err != nil {
		t.Log("helm is not on PATH, so the scripts that render charts are skipped")
	}
	root, _ := filepath.Abs("../..")
	testscript.Run(t, testscript.Params{
		Dir:           "../../testdata/scripts",
		UpdateScripts: os.Getenv("PDBLINT_UPDATE") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("HOME", env.WorkDir)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "valid-sarif": validSARIF},
	})
}

// exits runs a command, as in "exits 2 pdblint -", and demands that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	var failure *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &failure) {
		got = failure.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("the exit code is %d", got)
	}
}

// validSARIF holds a file to the standard's schema, if that is at hand.
func validSARIF(ts *testscript.TestScript, _ bool, args []string) {
	path := filepath.Join(ts.Getenv("ROOT"), "../shared/guides/sarif-2.1.0.schema.json")
	if _, err := os.Stat(path); err != nil {
		ts.Logf("there is no %s, so the SARIF is not validated", path)
		return
	}
	schema, err := jsonschema.Compile(path)
	ts.Check(err)
	var report any
	ts.Check(yaml.Unmarshal([]byte(ts.ReadFile(args[0])), &report))
	ts.Check(schema.Validate(report))
}
