package bench

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// pdblint is the path of the binary under test, once a benchmark has built it.
var pdblint string

func TestMain(m *testing.M) {
	m.Run()
	if pdblint != "" {
		os.RemoveAll(filepath.Dir(pdblint))
	}
}

func binary(b *testing.B) string {
	b.Helper()
	if pdblint == "" {
		dir, err := os.MkdirTemp("", "pdblint-bench-") //nolint:usetesting // It outlives this benchmark.
		if err != nil {
			b.Fatal(err)
		}
		pdblint = filepath.Join(dir, "pdblint")
		if out, err := exec.CommandContext(b.Context(), "go", "build", "-o", pdblint, "..").CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
	}
	return pdblint
}

// A run is one command, as a user would type it in dir.
type run struct {
	dir   string
	stdin string
	args  []string
}

// once runs the command, which may report findings but must read all of its input.
func (r run) once(b *testing.B, prefix ...string) (state *os.ProcessState, stderr string) {
	b.Helper()
	args := slices.Concat(prefix, r.args)
	command := exec.CommandContext(b.Context(), args[0], args[1:]...)
	var out, said bytes.Buffer
	command.Dir, command.Stdin, command.Stdout, command.Stderr = r.dir, strings.NewReader(r.stdin), &out, &said
	if err := command.Run(); command.ProcessState == nil || command.ProcessState.ExitCode() > 1 {
		b.Fatalf("%v: %v: %.500s", r.args, err, said.String())
	}
	return command.ProcessState, said.String()
}

// measure reports the command's wall time and CPU time, and its peak memory where GNU time can tell.
func (r run) measure(b *testing.B, name string) {
	b.Helper()
	b.Run(name, func(b *testing.B) {
		if _, err := exec.LookPath(r.args[0]); err != nil {
			b.Skip(r.args[0], "is not on PATH")
		}
		var cpu time.Duration
		for b.Loop() {
			state, _ := r.once(b)
			cpu += state.UserTime() + state.SystemTime()
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms")
		b.ReportMetric(cpu.Seconds()*1000/float64(b.N), "cpu-ms")
		// The kernel's own figure for a child starts at this process's size.
		if version, _ := exec.CommandContext(b.Context(), "time", "--version").CombinedOutput(); r.args[0] == pdblint && bytes.Contains(version, []byte("GNU")) {
			_, said := r.once(b, "time", "-f", "%M")
			words := strings.Fields(said)
			kilobytes, _ := strconv.Atoi(words[len(words)-1])
			b.ReportMetric(float64(kilobytes)/1000, "MB")
		}
	})
}

func lint(b *testing.B, dir string, args ...string) run {
	b.Helper()
	return run{dir: dir, args: append([]string{binary(b)}, args...)}
}

// eachSize runs a benchmark on a small and a large input, each in a folder of its own.
func eachSize(b *testing.B, name string, small, large int, benchmark func(b *testing.B, dir string, size int)) {
	b.Helper()
	for _, size := range []int{small, large} {
		b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) { benchmark(b, b.TempDir(), size) })
	}
}
