// Package process runs the helm and git of the user's machine.
package process

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
	"time"
)

// A Command is one run of a program.
type Command struct {
	Dir  string
	Env  []string
	Args []string
}

// Output runs the command to its end. The error is what it said on standard error. When ctx ends,
// so does the program, with all that it started.
func (c Command) Output(ctx context.Context) (string, error) {
	command := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	var stdout, stderr bytes.Buffer
	command.Dir, command.Env, command.Stdout, command.Stderr = c.Dir, append(os.Environ(), c.Env...), &stdout, &stderr
	command.WaitDelay = time.Second
	killAsGroup(command)
	err := command.Run()
	if said := strings.TrimSpace(stderr.String()); ctx.Err() != nil {
		err = context.Cause(ctx)
	} else if err != nil && said != "" {
		err = errors.New(said)
	}
	return stdout.String(), err
}
