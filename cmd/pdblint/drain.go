package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/pdblint/pdblint/lint"
	"github.com/pdblint/pdblint/lint/drain"
	"github.com/pdblint/pdblint/lint/report"
)

func (a *app) drainCommand() *cobra.Command {
	var options drain.Options
	var selector string
	command := &cobra.Command{
		Use:   "drain NODE [PATH...]",
		Short: "Rehearse kubectl drain, or with --all a rolling node upgrade",
		Long: `Plays a drain step by step: kubectl's refusals, each eviction, and where each replacement can go.

The input is a snapshot of a cluster, or manifests with --nodes and --zones; those nodes are node-1, node-2 and so on.

Exit codes: 0, it completes with every replacement placed and no replicated workload down; 1, it does not; 2, wrong
usage or input that could not be read.`,
		Example: "  " + drain.SnapshotCommand + ` | pdblint drain node-7 - --ignore-daemonsets
  pdblint drain --all --nodes 3 --zones 3 ./chart`,
		RunE: func(command *cobra.Command, args []string) error {
			var err error
			switch changed := command.Flags().Changed; {
			case !options.All && (len(args) == 0 || args[0] == "-"):
				return errors.New("name the node to drain, or pass --all")
			case !options.All && (changed("surge") || changed("selector")):
				return errors.New("--surge and --selector go with --all")
			case options.Surge < 0:
				return errors.New("--surge must not be negative")
			case !options.All:
				options.Node, args = args[0], args[1:]
			}
			if options.Selector, err = labels.Parse(selector); err != nil {
				return fmt.Errorf("--selector: %w", err)
			}
			return a.drain(command.Context(), args, options)
		},
	}
	a.addFormatFlag(command, "text", "json")
	a.addInputFlags(command)
	flags := command.Flags()
	flags.BoolVar(&options.All, "all", false, "drain every node in turn, as a managed upgrade does")
	flags.IntVar(&options.Surge, "surge", 1, "with --all, how many spare nodes are added")
	flags.StringVarP(&selector, "selector", "l", "", "with --all, drain only the nodes with these `labels`")
	flags.BoolVar(&options.Force, "force", false, "evict pods that have no controller")
	flags.BoolVar(&options.IgnoreDaemonSets, "ignore-daemonsets", false, "leave DaemonSet pods in place")
	flags.BoolVar(&options.DeleteEmptyDirData, "delete-emptydir-data", false, "evict pods that have an emptyDir")
	flags.BoolVar(&options.DisableEviction, "disable-eviction", false, "delete pods instead, past any budget")
	return command
}

func (a *app) drain(ctx context.Context, paths []string, rehearsal drain.Options) error {
	options, err := a.options(paths)
	if err != nil {
		return err
	}
	update, wipe := a.showProgress()
	options.Progress = update
	input, err := lint.Load(ctx, options)
	if wipe(); err != nil {
		return err
	}
	a.tell(input.Input)
	var rehearsals []report.Rehearsal
	for i, scope := range input.Scopes {
		result, err := drain.Rehearse(input.Clusters[i], rehearsal)
		if err != nil {
			return err
		}
		if rehearsals = append(rehearsals, report.Rehearsal{Scope: scope.Name, Result: result}); !result.Clean() {
			a.exit = max(a.exit, exitFindings)
		}
	}
	if len(rehearsals) == 0 {
		return errReported
	}
	return a.print(func(out *bufio.Writer, options report.Options) error {
		if a.format == "json" {
			return report.DrainJSON(out, rehearsals, options)
		}
		return report.DrainText(out, rehearsals, options)
	})
}
