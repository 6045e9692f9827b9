package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mattn/go-colorable"
	"github.com/mattn/go-isatty"
	"github.com/spf13/cobra"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/phrase"
	"github.com/pdblint/pdblint/lint/report"
	"github.com/pdblint/pdblint/lint/source"
	"github.com/pdblint/pdblint/lint/source/git"
)

// An app is one run of the program.
type app struct {
	registry              lint.Registry
	stdin, stdout, stderr *os.File
	exit                  int

	format  string
	color   string
	verbose bool
	input   inputFlags
}

// errReported ends a command whose reason is already on standard error.
var errReported = errors.New("nothing was checked")

// choice returns an error unless a flag's value is one of those allowed.
func choice(flag, value string, allowed ...string) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("--%s must be one of %s%s", flag, strings.Join(allowed, ", "), phrase.DidYouMean(value, allowed))
}

// offer has the shell complete a flag's value from a list.
func offer(command *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// addFormatFlag adds --format with the formats that a command has, the default first.
func (a *app) addFormatFlag(command *cobra.Command, formats ...string) {
	command.Flags().StringVar(&a.format, "format", formats[0], strings.Join(formats, ", "))
	offer(command, "format", formats...)
	command.PreRunE = func(*cobra.Command, []string) error {
		return errors.Join(choice("format", a.format, formats...), choice("color", a.color, "auto", "always", "never"))
	}
}

func isTerminal(file *os.File) bool {
	return isatty.IsTerminal(file.Fd()) || isatty.IsCygwinTerminal(file.Fd())
}

func (a *app) usesColor(file *os.File) bool {
	switch force := os.Getenv("FORCE_COLOR"); {
	case a.color != "auto":
		return a.color == "always"
	case os.Getenv("NO_COLOR") != "":
		return false
	case force != "":
		return force != "0" && force != "false"
	default:
		return isTerminal(file) && os.Getenv("TERM") != "dumb"
	}
}

// reportOptions are for a report that goes to file, or to a path if file is nil.
func (a *app) reportOptions(file *os.File) report.Options {
	options := report.Options{Color: file != nil && a.usesColor(file), Verbose: a.verbose, Version: currentVersion()}
	if a.input.dir == "" {
		return options
	}
	dir := source.Resolve(a.input.dir, ".")
	if top, ok := git.Top(dir); ok {
		prefix, _ := filepath.Rel(top, dir)
		options.Prefix = filepath.ToSlash(prefix)
	}
	return options
}

// print writes a report to standard output.
func (a *app) print(write func(*bufio.Writer, report.Options) error) error {
	out := newReportWriter(colorable.NewColorable(a.stdout))
	err := write(out, a.reportOptions(a.stdout))
	if err = cmp.Or(out.Flush(), err); err != nil {
		return fmt.Errorf("the report could not be written: %w", err)
	}
	return nil
}

// tell writes to standard error what was not read or not checked.
func (a *app) tell(input *lint.Input) {
	out := bufio.NewWriter(colorable.NewColorable(a.stderr))
	options := a.reportOptions(a.stderr)
	if a.verbose {
		report.Scopes(out, input, options)
	}
	report.Problems(out, input.Problems, input.Notices, options)
	_ = out.Flush() // There is nowhere left to say so.
	if len(input.Problems) > 0 {
		a.exit = exitUnusable
	}
}

func (a *app) refuse(problems []manifest.Problem) error {
	a.tell(&lint.Input{Problems: problems})
	return errReported
}
