package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/config"
	"github.com/pdblint/pdblint/lint/manifest"
	"github.com/pdblint/pdblint/lint/report"
	"github.com/pdblint/pdblint/lint/source"
	"github.com/pdblint/pdblint/lint/source/git"
)

type lintFlags struct {
	enable, disable []string
	failOn          string
	outputs         []string
	baseline, since string
	touched         bool
}

var failLevels = []string{"error", "warning", "note", "never"}

func (a *app) rootCommand() *cobra.Command {
	var flags lintFlags
	root := &cobra.Command{
		Use:   "pdblint [PATH...]",
		Short: "Find what would hang a node drain, or take a service down in one",
		Long: `pdblint reads Kubernetes manifests and says whether a node drain will hang on them or take them down.

A PATH is a file, a folder, a Helm chart or a kustomization, and - is standard input. The default is the current folder.

Exit codes: 0, nothing at or above --fail-on; 1, findings; 2, wrong usage or input that could not be read.`,
		Example: `  pdblint
  helm template ./chart | pdblint -
  pdblint ./chart --values prod.yaml --platform eks
  pdblint --since origin/main --output sarif=pdblint.sarif`,
		Version: currentVersion(), Args: cobra.ArbitraryArgs, SilenceUsage: true, SilenceErrors: true,
		RunE: func(command *cobra.Command, paths []string) error { return a.lint(command.Context(), paths, flags) },
	}
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetVersionTemplate("pdblint {{.Version}}\n")
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
	})
	root.PersistentFlags().StringVar(&a.color, "color", "auto", "auto, always or never; auto heeds NO_COLOR and FORCE_COLOR")
	a.addFormatFlag(root, report.FormatNames...)
	a.addInputFlags(root)
	own := root.Flags()
	own.StringSliceVar(&flags.enable, "enable", nil, "switch on checks by their `ids`, or all")
	own.StringSliceVar(&flags.disable, "disable", nil, "switch off checks by their `ids`, or all")
	own.StringVar(&flags.failOn, "fail-on", "", "lowest `severity` that gives exit code 1: error (the default), warning, note or never")
	own.StringArrayVar(&flags.outputs, "output", nil, "also write a report to a file, as `format=file`")
	own.StringVar(&flags.baseline, "baseline", "", "hide the findings that are in this earlier JSON `report`")
	own.StringVar(&flags.since, "since", "", "hide the findings that this git `ref` already had")
	own.BoolVar(&flags.touched, "touched", false, "take the PATHs as changed files, and lint each scope that they or a staged deletion touch")
	offer(root, "color", "auto", "always", "never")
	offer(root, "fail-on", failLevels...)
	offer(root, "enable", append(a.registry.IDs(), "all")...)
	offer(root, "disable", append(a.registry.IDs(), "all")...)
	root.AddCommand(a.budgetsCommand(), a.drainCommand(), a.checksCommand(), a.explainCommand())
	return root
}

func (a *app) lint(ctx context.Context, paths []string, flags lintFlags) error {
	options, err := a.options(paths)
	if err != nil {
		return err
	}
	failOn := cmp.Or(flags.failOn, options.Config.FailOn, "error")
	outputs, err := parseOutputs(flags.outputs)
	if err = cmp.Or(err, choice("fail-on", failOn, failLevels...), a.switchChecks(&options.Config, flags), narrow(ctx, &options, flags)); err != nil {
		return err
	}
	uses := func(format string) bool {
		return a.format == format || slices.ContainsFunc(outputs, func(each output) bool { return each.format == format })
	}
	options.Budgets = uses("markdown")
	result, err := a.run(ctx, a.registry, options)
	if err != nil {
		return err
	}
	if uses("sarif") && slices.ContainsFunc(result.Findings, func(finding lint.Finding) bool { return finding.Location.File == source.StdinName }) {
		result.Notices = append(result.Notices, "GitHub needs a file for each SARIF result; name one for standard input with --stdin-filename")
	}
	a.tell(result.Input)
	if level, fails := lint.ParseSeverity(failOn); fails && len(result.Findings) > 0 && result.Findings[0].Severity >= level {
		a.exit = max(a.exit, exitFindings)
	}
	// The files come first, since a reader that closes the pipe early ends the process.
	for _, each := range outputs {
		err = cmp.Or(err, each.write(result, a.reportOptions(nil)))
	}
	if flags.touched && a.format == "text" && len(result.Scopes)+len(result.Problems) == 0 {
		return err // A commit without manifests is none of the hook's business.
	}
	return cmp.Or(a.printResult(report.FindFormat(a.format), result), err)
}

func (a *app) run(ctx context.Context, registry lint.Registry, options lint.Options) (*lint.Result, error) {
	update, wipe := a.showProgress()
	defer wipe()
	options.Progress = update
	return lint.Run(ctx, registry, options)
}

func (a *app) printResult(format report.Format, result *lint.Result) error {
	return a.print(func(out *bufio.Writer, options report.Options) error { return format(out, result, options) })
}

// switchChecks applies --enable and --disable. A check that is named wins over "all".
func (a *app) switchChecks(settings *config.Config, flags lintFlags) error {
	ids := a.registry.IDs()
	configured := settings.Checks
	settings.Checks = map[string]string{}
	for _, id := range ids {
		on, off := slices.Contains(flags.enable, id), slices.Contains(flags.disable, id)
		if !on && !off {
			on, off = slices.Contains(flags.enable, "all"), slices.Contains(flags.disable, "all")
		}
		switch setting := configured[id]; {
		case off:
			settings.Checks[id] = config.Off
		case on && (setting == "" || setting == config.Off):
			settings.Checks[id] = config.On
		default:
			settings.Checks[id] = setting
		}
	}
	for _, id := range slices.Concat(flags.enable, flags.disable) {
		if id != "all" && !slices.Contains(ids, id) {
			return a.unknownCheck(id)
		}
	}
	return nil
}

// narrow applies the flags that limit a run to what is new or has changed.
func narrow(ctx context.Context, options *lint.Options, flags lintFlags) error {
	options.Since = flags.since
	if flags.baseline != "" {
		file, err := manifest.Open(flags.baseline, flags.baseline)
		if err == nil {
			options.Baseline, err = report.ReadBaseline(file.Text)
		}
		if err != nil {
			return fmt.Errorf("--baseline %s: %w", flags.baseline, err)
		}
	}
	if !flags.touched {
		return nil
	}
	deleted, err := deletions(ctx, options.Dir)
	options.Touched, options.Paths = source.NewChanges(options.Dir, append(options.Paths, deleted...)), nil
	return err
}

// deletions finds the deleted files of a commit, which pre-commit does not pass on.
func deletions(ctx context.Context, dir string) ([]string, error) {
	top, inCheckout := git.Top(dir)
	if !inCheckout {
		return nil, nil
	}
	commits := "--cached"
	if from, to := os.Getenv("PRE_COMMIT_FROM_REF"), os.Getenv("PRE_COMMIT_TO_REF"); from != "" && to != "" && !strings.HasPrefix(from, "-") {
		commits = from + "..." + to
	}
	return git.Checkout{Top: top}.Changed(ctx, "--diff-filter=D", commits)
}
