//go:build integration

package integration

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

func needArguments(ts *testscript.TestScript, negated bool, args []string, usage string) {
	if negated || len(args) != len(strings.Fields(usage))-1 {
		ts.Fatalf("usage: %s", usage)
	}
}

// capture sets a variable to what the last command printed.
func capture(ts *testscript.TestScript, negated bool, args []string) {
	needArguments(ts, negated, args, "capture VARIABLE")
	ts.Setenv(args[0], strings.TrimSpace(ts.ReadFile("stdout")))
}

// commit commits all that is in the current folder, and runs no hook.
func commit(ts *testscript.TestScript, negated bool, args []string) {
	needArguments(ts, negated, args, "commit")
	ts.Check(ts.Exec("git", "init", "--quiet", "--initial-branch=main"))
	ts.Check(ts.Exec("git", "add", "--all"))
	ts.Check(ts.Exec("git", "commit", "--quiet", "--no-verify", "--message=Change"))
}

// replace edits a file, which must hold the old text.
func replace(ts *testscript.TestScript, negated bool, args []string) {
	needArguments(ts, negated, args, "replace FILE OLD NEW")
	before, after, found := strings.Cut(ts.ReadFile(args[0]), args[1])
	if !found {
		ts.Fatalf("%s does not hold %q", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(before+args[2]+after), 0o600))
}

// listSARIF prints "LEVEL RULE URI:LINE" for each result of a SARIF file.
func listSARIF(ts *testscript.TestScript, negated bool, args []string) {
	needArguments(ts, negated, args, "sarif FILE")
	var log struct {
		Runs []struct {
			Results []struct {
				RuleID, Level string
				Locations     []struct {
					PhysicalLocation struct {
						ArtifactLocation struct{ URI string }
						Region           struct{ StartLine int }
					}
				}
			}
		}
	}
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &log))
	listing := ts.Stdout()
	for _, run := range log.Runs {
		for _, result := range run.Results {
			place := result.Locations[0].PhysicalLocation
			_, err := fmt.Fprintf(listing, "%s %s %s:%d\n", result.Level, result.RuleID, place.ArtifactLocation.URI, place.Region.StartLine)
			ts.Check(err)
		}
	}
}
