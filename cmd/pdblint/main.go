// Command pdblint says whether a node drain will hang on Kubernetes manifests, or take them down.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/pdblint/pdblint/checks"
	"github.com/pdblint/pdblint/lint/report"
)

// The exit codes.
const (
	exitClean       = 0
	exitFindings    = 1
	exitUnusable    = 2
	exitInterrupted = 130
)

// version is set for a release, by the linker.
var version string

func main() { os.Exit(run()) }

func run() int {
	a := &app{registry: checks.All(), stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	ctx, done := prepareProcess()
	defer done()
	switch err := a.rootCommand().ExecuteContext(ctx); {
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case err != nil:
		fmt.Fprintln(a.stderr, "error:", report.Inert(strings.TrimSpace(err.Error())))
		return exitUnusable
	default:
		return a.exit
	}
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return strings.Trim(info.Main.Version, "()")
	}
	return version
}
