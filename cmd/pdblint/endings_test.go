//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A process is pdblint, run in a folder of its own.
type process struct {
	*exec.Cmd
	stdout, stderr bytes.Buffer
}

func newProcess(t *testing.T, files map[string]string, args ...string) *process {
	t.Helper()
	p := &process{Cmd: exec.CommandContext(t.Context(), args[0], args[1:]...)}
	p.Dir, p.Stdout, p.Stderr = t.TempDir(), &p.stdout, &p.stderr
	p.Env = append(os.Environ(), "PATH="+p.Dir+":"+os.Getenv("PATH"))
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(p.Dir, name), []byte(text), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func (p *process) expect(t *testing.T, code int, said string) {
	t.Helper()
	if got := p.ProcessState.ExitCode(); got != code || !strings.Contains(p.stderr.String(), said) || strings.Contains(p.stderr.String(), "goroutine ") {
		t.Errorf("exit code %d, want %d with %q; it said: %.500s", got, code, said, p.stderr.String())
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until", what)
		}
	}
}

// hungChart has a helm that starts a child, as a version manager's shim does, and never ends.
var hungChart = map[string]string{"Chart.yaml": "name: shop\n", "helm": "#!/bin/sh\nsleep 600 &\necho $! > child\nwait\n"}

func (p *process) child(t *testing.T) (pid int) {
	t.Helper()
	eventually(t, "helm has started", func() bool {
		text, _ := os.ReadFile(filepath.Join(p.Dir, "child"))
		pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
		return pid > 0
	})
	return pid
}

func expectGone(t *testing.T, pid int) {
	t.Helper()
	eventually(t, "helm's child has ended", func() bool {
		// In a container, nothing may be there to reap it.
		state, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		return syscall.Kill(pid, 0) != nil || bytes.Contains(state, []byte(") Z "))
	})
}

func TestAHungHelmIsEnded(t *testing.T) {
	p := newProcess(t, hungChart, "pdblint", "--helm-timeout=2s")
	_ = p.Run()
	p.expect(t, exitUnusable, "helm did not finish within 2s")
	expectGone(t, p.child(t))
}

func TestAnInterruptLeavesNoChildAndNoReport(t *testing.T) {
	p := newProcess(t, hungChart, "pdblint", "--output=json=report.json")
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	child := p.child(t)
	_ = p.Process.Signal(os.Interrupt)
	_ = p.Wait()
	p.expect(t, exitInterrupted, "")
	expectGone(t, child)
	if _, err := os.Stat(filepath.Join(p.Dir, "report.json")); err == nil || p.stdout.Len() > 0 {
		t.Error("a report was written")
	}
}

func example(t *testing.T) string {
	t.Helper()
	path, err := filepath.Abs("../../testdata/example")
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	p := newProcess(t, nil, "pdblint", example(t), "--output=json=report.json")
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	reader.Close()
	p.Stdout = writer
	_ = p.Run()
	if _, err := os.Stat(filepath.Join(p.Dir, "report.json")); err != nil || p.stderr.Len() > 0 || p.ProcessState.Success() {
		t.Errorf("it ended with %v, said %q, and its file gave %v", p.ProcessState, p.stderr.String(), err)
	}
}

func TestAFullDiskKeepsTheOldReport(t *testing.T) {
	// A limit on file size fails a write part of the way, as a full disk does.
	p := newProcess(t, map[string]string{"report.sarif": "old"}, "sh", "-c", `ulimit -f 1; trap '' XFSZ; exec pdblint "$0" --output=sarif=report.sarif`, example(t))
	_ = p.Run()
	p.expect(t, exitUnusable, "report.sarif could not be written")
	entries, _ := os.ReadDir(p.Dir)
	if text, _ := os.ReadFile(filepath.Join(p.Dir, "report.sarif")); string(text) != "old" || len(entries) != 1 {
		t.Errorf("the folder holds %v, and the report %.20q", entries, text)
	}
}

func TestAnUnreadableFileIsNamed(t *testing.T) {
	// A link to itself cannot be read even by root.
	p := newProcess(t, nil, "pdblint", ".", example(t))
	if err := os.Symlink("pdb.yaml", filepath.Join(p.Dir, "pdb.yaml")); err != nil {
		t.Fatal(err)
	}
	_ = p.Run()
	p.expect(t, exitUnusable, "--> pdb.yaml")
	if !strings.Contains(p.stdout.String(), "pdb-blocks-drain") {
		t.Error("the rest was not checked")
	}
}

// TestLimitsUnderACap runs input past each limit with 4 GiB of address space and a minute of CPU.
func TestLimitsUnderACap(t *testing.T) {
	if underRaceDetector {
		t.Skip("the race detector needs more address space than the cap")
	}
	const head = "apiVersion: apps/v1\nkind: Deployment\nspec: "
	aliases := []string{"a0: &a0 [x, x]"}
	for i := 1; i < 80; i++ {
		aliases = append(aliases, fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]", i, i-1))
	}
	for said, text := range map[string]string{
		"larger than":    head + "[" + strings.Repeat("a,", 20<<20) + "]",
		"nested deeper":  `{"apiVersion": "v1", "kind": "Pod", "spec": ` + strings.Repeat("[", 4<<20),
		"aliases expand": head + "{" + strings.Join(aliases, ", ") + "}",
		"a quantity":     head + "{template: {spec: {overhead: {cpu: 1e999999999}}}}",
	} {
		p := newProcess(t, map[string]string{"input.yaml": text}, "sh", "-c", "ulimit -v 4194304; ulimit -t 60; exec pdblint input.yaml")
		_ = p.Run()
		p.expect(t, exitUnusable, said)
	}
}
